// Pictures.

import { bytesOf } from './files.js';
import { classes, defineMembers, native, numbered } from './native.js';
import { Colour, colourOf, Size } from './values.js';

export class Image {
  /** A file and its format; or a width, a height and a format, perhaps after the bytes. @param {Any[]} args */
  constructor(...args) {
    if (typeof args[0] === 'string') this._pixels = native.loadImage(args[0], args[1] || '');
    else if (args[0] instanceof ArrayBuffer) this._pixels = native.newImage(args[1], args[2], args[args.length - 1], args[0], args.length > 4 ? args[3] : 0);
    else this._pixels = native.newImage(args[0] || 0, args[1] || 0, args.length > 2 ? args[2] : 5);
  }
  /** @param {Any} pixels @returns {Image} */
  static _holding(pixels) { return Object.assign(Object.create(Image.prototype), { _pixels: pixels }); }
  get size() {
    const facts = native.imageFacts(this._pixels);
    return new Size(facts.width, facts.height);
  }
  /** @param {number} x @param {number} y */
  pixel(x, y) { return native.pixel(this._pixels, x, y); }
  /** @param {number} x @param {number} y */
  pixelColor(x, y) { return new Colour(native.pixelColour(this._pixels, x, y)); }
  /** @param {number} x @param {number} y @param {number} value */
  setPixel(x, y, value) { native.setPixel(this._pixels, x, y, value, false); }
  /** @param {number} x @param {number} y @param {Any} colour */
  setPixelColor(x, y, colour) { native.setPixel(this._pixels, x, y, argbOf(colour), true); }
  /** @param {Any} value */
  fill(value) { native.fillImage(this._pixels, argbOf(value), typeof value !== 'number'); }
  /** @param {string} path */
  load(path, format = '') { this._pixels = native.loadImage(String(path), format); }
  /** @param {ArrayBuffer} bytes */
  loadFromData(bytes, format = '') { this._pixels = native.decodeImage(bytesOf(bytes), format); }
  /** @param {string} path */
  save(path, format = '', quality = -1) { return native.saveImage(this._pixels, String(path), format, quality); }
  saveToData(format = '', quality = -1) { return native.encodeImage(this._pixels, format, quality); }
  /** @param {number} index */
  color(index) { return this.colorTable()[index]; }
  colorTable() { return native.colourTable(this._pixels); }
  /** @param {number} index @param {Any} colour */
  setColor(index, colour) {
    native.checkRange('index', index, 0, 255);
    this.setColorTable(Array.from(Object.assign(this.colorTable(), { [index]: colour }), (each) => each || 0));
  }
  /** @param {Any[]} colours */
  setColorTable(colours) { native.setColourTable(this._pixels, colours.map(argbOf)); }
  /** @param {Any} [x] Or a rectangle. @param {number} [y] @param {number} [width] @param {number} [height] */
  copy(x, y, width, height) {
    const part = x === undefined ? { x: 0, y: 0, width: 0, height: 0 } : y === undefined ? x : { x, y, width, height };
    return Image._holding(native.copyImage(this._pixels, part));
  }
  /** @param {number} width @param {number} height */
  scaled(width, height, aspectMode = 0, transformationMode = 0) {
    return Image._holding(native.scaleImage(this._pixels, width, height, aspectMode, transformationMode === 1));
  }
  /** @param {boolean} across @param {boolean} down */
  mirrored(across, down) { return Image._holding(native.mirrorImage(this._pixels, across, down)); }
}

/** @param {Any} value A number or a colour. @returns {number} */
function argbOf(value) { return typeof value === 'number' ? value : colourOf(value).argb || 0; }

for (const name of ['width', 'height', 'depth', 'format']) defineMembers(Image.prototype, { [name]: [(image) => native.imageFacts(image._pixels)[name]] });
// These are QImage's.
numbered(Image, ('Invalid Mono MonoLSB Indexed8 RGB32 ARGB32 ARGB32_Premultiplied RGB16 ARGB8565_Premultiplied RGB666 '
  + 'ARGB6666_Premultiplied RGB555 ARGB8555_Premultiplied RGB888 RGB444 ARGB4444_Premultiplied RGBX8888 RGBA8888 '
  + 'RGBA8888_Premultiplied BGR30 A2BGR30_Premultiplied RGB30 A2RGB30_Premultiplied Alpha8 Grayscale8 RGBX64 RGBA64 '
  + 'RGBA64_Premultiplied Grayscale16 BGR888').replace(/\w+/g, 'Format_$&'));
numbered(Image, 'IgnoreAspectRatio KeepAspectRatio KeepAspectRatioByExpanding');
numbered(Image, 'FastTransformation SmoothTransformation');

classes.Image = Image;
