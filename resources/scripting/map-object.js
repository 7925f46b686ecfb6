// What Terrace calls props.

import { classes, defineMembers, Kind, native, numbered, required, setting } from './native.js';
import { flagsOf, Store, tileIdOf } from './store.js';
import { TiledObject } from './thing.js';
import { colourSetting, pair, Point, Size } from './values.js';

const shapes = ['rectangle', 'polygon', 'path', 'ellipse', 'capsule', 'text', 'point'];
/** Qt's alignment flags. @type {Record<string, Record<string, number>>} */
const alignments = {
  halign: { left: 1, right: 2, center: 4, justify: 8 },
  valign: { top: 32, bottom: 64, center: 128 },
};

export class MapObject extends TiledObject {
  /** @param {number | string} [shape] Or the name. @param {string} [name] */
  constructor(shape, name) {
    super();
    const store = Store.scratch();
    store.bind(this, Kind.Object, native.addObject(store.holder()));
    if (typeof shape === 'number') this.shape = shape;
    this.setSetting('name', (typeof shape === 'string' ? shape : name) || '');
  }
  get _kind() { return Kind.Object; }
  get id() { return this._store.shownId(this._id); }
  get map() { return this._store.map(); }
  get layer() { return this._store.holdsLooseObject ? null : this._store.layer(native.layerOfObject(this._store.slot, this._id)); }
  get shape() { return Math.max(0, shapes.indexOf(this.setting('shape'))); }
  set shape(shape) {
    if (shape !== 0) this.tile = null;
    if (!this.tile) this.setSetting('shape', shapes[shape] || shape);
  }
  get polygon() { return native.objectPoints(this._ref()); }
  set polygon(points) {
    native.setObjectPoints(this._ref(), points.map((/** @type {Xy} */ each) => ({ x: each.x, y: each.y })));
    this._store.changed();
  }
  get tile() { return this._store.tileOf(native.objectTile(this._ref())); }
  set tile(tile) {
    const flags = flagsOf(native.objectTile(this._ref()));
    native.setObjectTile(this._ref(), tile ? this._store.bitsOf(required(tile, 'Tile').tileset, tile.id, flags) : 0);
  }
  get font() {
    const [family, pixelSize, bold, italic] = ['fontfamily', 'pixelsize', 'bold', 'italic'].map((key) => this.setting('text.' + key));
    /** @param {string} name */
    const kept = (name) => native.keptAttribute(this._ref(), ['text', name]);
    return { family, pixelSize, bold, italic, underline: kept('underline') === '1', strikeOut: kept('strikeout') === '1', kerning: kept('kerning') !== '0' };
  }
  set font(font) {
    const values = { fontfamily: font.family, pixelsize: font.pixelSize, bold: font.bold, italic: font.italic };
    Object.entries(values).forEach(([key, value]) => value === undefined || this.setSetting('text.' + key, value));
  }
  get textAlignment() { return alignments.halign[this.setting('text.halign')] | alignments.valign[this.setting('text.valign')]; }
  set textAlignment(flags) {
    for (const key of Object.keys(alignments)) {
      const words = Object.keys(alignments[key]);
      this.setSetting('text.' + key, words.find((word) => flags & alignments[key][word]) || words[0]);
    }
  }
  get selected() { return this._store.isMap && this.map.selectedObjects.includes(this); }
  set selected(selects) {
    if (this._store.isMap) this.map.selectedObjects = this.map.selectedObjects.filter((/** @type {Any} */ each) => each !== this).concat(selects ? [this] : []);
  }
  resolvedClassName() { return this.setting('class') || (this.tile ? this.tile.className : ''); }
  get solid() { return this.tile ? native.solid(this._ref()) : null; }
}
numbered(MapObject, 'Rectangle Polygon Polyline Ellipse Capsule Text Point');

/** @param {'x' | 'y'} axis @returns {Access} */
function place(axis) {
  return [(object) => native.objectBox(object._ref())[axis], (object, value) => {
    native.placeObject(object._ref(), Object.assign(native.objectBox(object._ref()), { [axis]: value }));
    object._store.changed();
  }];
}

/** @param {'width' | 'height'} side @returns {Access} */
function extent(side) {
  return [(object) => native.objectBox(object._ref())[side], (object, value) => {
    const box = Object.assign(native.objectBox(object._ref()), { [side]: value });
    object.setSetting('width', box.width);
    object.setSetting('height', box.height);
  }];
}

/** @param {number} flag @returns {Access} */
function flip(flag) {
  return [(object) => (flagsOf(native.objectTile(object._ref())) & flag) !== 0, (object, flips) => {
    const bits = native.objectTile(object._ref());
    const flags = flagsOf(bits) & ~flag | (flips ? flag : 0);
    if (bits !== 0) native.setObjectTile(object._ref(), object._store.bitsOf(object.tile.tileset, tileIdOf(bits), flags));
  }];
}

/** As in Tiled, it is empty while it is the template's. @type {Access} */
const ownClass = [(object) => native.ownClass(object._ref()), setting('class')[1]];

defineMembers(MapObject.prototype, {
  name: setting('name'),
  className: ownClass,
  type: ownClass,
  x: place('x'),
  y: place('y'),
  pos: pair(Point, place('x'), place('y')),
  width: extent('width'),
  height: extent('height'),
  size: pair(Size, extent('width'), extent('height')),
  rotation: setting('rotation'),
  opacity: setting('opacity'),
  visible: setting('visible'),
  text: setting('text'),
  wordWrap: [(object) => object.setting('shape') !== 'text' || object.setting('text.wrap'), setting('text.wrap')[1]],
  textColor: colourSetting('text.color'),
  tileFlippedHorizontally: flip(1),
  tileFlippedVertically: flip(2),
});

classes.MapObject = MapObject;
