// Tilesets, their tiles and their terrain sets.

import { choice, classes, defineMembers, flagAsNumber, Kind, native, numbered, required, setting } from './native.js';
import { Store } from './store.js';
import { Asset, TiledObject } from './thing.js';
import { colourOf, pair, Point, Rect, Size } from './values.js';

/** @param {string} name @returns {Access} */
const fact = (name) => [(thing) => thing._facts()[name]];

export class Tileset extends Asset {
  /** @param {string} [name] */
  constructor(name) {
    super();
    const store = Store.scratch();
    store.bind(this, Kind.Tileset, native.addTileset(store.slot, name || ''));
    /** @type {Tile[] | undefined} */
    this._tiles = undefined;
    /** @type {WangSet[] | undefined} */
    this._sets = undefined;
  }
  get _kind() { return Kind.Tileset; }
  _facts() { return native.tilesetFacts(this._ref()); }
  /** @returns {number[]} */
  _ids() { return this._store.remember('tiles' + this._id, () => native.tileIds(this._ref())); }
  /** @param {number} id */
  _tile(id) {
    const tiles = this._tiles || (this._tiles = []);
    return tiles[id] || (tiles[id] = new Tile(this, id));
  }
  /** @param {string} key @param {Any} value */
  setSetting(key, value) {
    super.setSetting(key, value);
    this._store.restructured();
  }

  get tiles() { return this._ids().map((id) => this._tile(id)); }
  get tileCount() { return this._ids().length; }
  get isCollection() { return !this._facts().isSheet; }
  get collection() { return this.isCollection; }
  get imageFileName() { return this._facts().image; }
  set imageFileName(path) { this.loadFromImage(null, path); }
  get image() { return this.imageFileName; }
  set image(path) { this.imageFileName = path; }
  get transparentColor() { return colourOf(this._facts().colourKey); }
  get backgroundColor() { return colourOf(native.keptAttribute(this._ref(), ['backgroundcolor'])); }
  set backgroundColor(value) { native.keepAttribute(this._ref(), 'backgroundcolor', String(colourOf(value))); }
  get transformationFlags() {
    return ['hflip', 'vflip', 'rotate', 'preferuntransformed']
      .reduce((flags, name, bit) => flags | Number(native.keptAttribute(this._ref(), ['transformations', name]) === '1') << bit, 0);
  }
  get selectedTiles() {
    const selection = native.selection(this._store.slot);
    return selection.tilesetId === this._id ? selection.tileIds.map((/** @type {number} */ id) => this._tile(id)) : [];
  }
  set selectedTiles(tiles) { native.select(this._store.slot, { tilesetId: this._id, tileIds: tiles.map((/** @type {Tile} */ tile) => tile.id) }); }
  get wangSets() {
    const sets = this._sets || (this._sets = []);
    return Array.from({ length: this._facts().wangSets }, (_, index) => sets[index] || (sets[index] = new WangSet(this, index)));
  }

  /** @param {number} id */
  findTile(id) { return this._ids()[id] === id || this._ids().includes(id) ? this._tile(id) : null; }
  /** @param {number} id */
  tile(id) { return this.findTile(id) || native.refuse('unknown', 'Tile ' + id); }
  /** @param {number} width @param {number} height */
  setTileSize(width, height) {
    this.setSetting('tileWidth', width);
    this.setSetting('tileHeight', height);
  }
  /** @param {Any} image */
  loadFromImage(image, source = '') {
    native.setImage(this._ref(), source, image && image._pixels);
    this._store.restructured();
  }
  addTile() {
    const id = native.addTile(this._ref());
    this._store.restructured();
    return this._tile(id);
  }
  /** @param {Tile[]} tiles */
  removeTiles(tiles) {
    native.removeTiles(this._ref(), tiles.map((tile) => tile.id));
    this._store.restructured();
  }
  /** @param {string} name @param {number} type */
  addWangSet(name, type) {
    native.addWangSet(this._ref(), name, type);
    return this.wangSets.pop();
  }
  save() {
    const path = this._facts().fileName;
    if (path) native.writeTileset(this._ref(), path);
    return path !== '';
  }
}
numbered(Tileset, 'Unspecified TopLeft Top TopRight Left Center Right BottomLeft Bottom BottomRight');
['Orthogonal Isometric', 'TileSize GridSize', 'Stretch PreserveAspectFit'].forEach((words) => numbered(Tileset, words));
Object.assign(Tileset, { NoTransformation: 0, AllowFlipHorizontally: 1, AllowFlipVertically: 2, AllowRotate: 4, PreferUntransformed: 8 });
defineMembers(Tileset.prototype, {
  name: setting('name'),
  fileName: fact('fileName'),
  columnCount: fact('columns'),
  nextTileId: fact('nextTileId'),
  imageWidth: fact('imageWidth'),
  imageHeight: fact('imageHeight'),
  imageSize: pair(Size, fact('imageWidth'), fact('imageHeight')),
  tileWidth: setting('tileWidth'),
  tileHeight: setting('tileHeight'),
  tileSize: pair(Size, setting('tileWidth'), setting('tileHeight')),
  tileSpacing: setting('spacing'),
  margin: setting('margin'),
  tileOffset: pair(Point, setting('offsetX'), setting('offsetY')),
  objectAlignment: choice('alignment', 'unspecified topleft top topright left center right bottomleft bottom bottomright'),
  tileRenderSize: flagAsNumber('fitsCell'),
  fillMode: flagAsNumber('keepsAspect'),
  orientation: flagAsNumber('isometricShapes'),
});

/** A tile or a Wang set. It follows its tileset from one store to another. */
class PartOfTileset {
  /** @param {Any} tileset */
  constructor(tileset) { this.tileset = tileset; }
  get _store() { return this.tileset._store; }
  get asset() { return this.tileset; }
}
Object.setPrototypeOf(PartOfTileset.prototype, TiledObject.prototype);

export class Tile extends PartOfTileset {
  /** @param {Any} tileset @param {number} id */
  constructor(tileset, id) {
    super(required(tileset, 'Tileset'));
    this.id = id;
  }
  _ref() { return [this._store.slot, Kind.Tile, this.tileset._id, this.id]; }
  _facts() { return native.tileFacts(this._ref()); }
  get width() { return this._facts().rect.width; }
  get height() { return this._facts().rect.height; }
  get size() { return new Size(this.width, this.height); }
  get imageRect() { return new Rect(this._facts().rect); }
  get imageFileName() { return this._facts().image; }
  set imageFileName(path) { native.setImage(this._ref(), path); }
  get image() { return classes.Image._holding(native.imageOf(this._ref())); }
  set image(image) { this.setImage(image); }
  get animated() { return this.frames.length > 0; }
  get frames() { return this._facts().frames.map((/** @type {number[]} */ [tileId, duration]) => ({ tileId, duration })); }
  set frames(frames) { native.setFrames(this._ref(), frames.map((/** @type {Any} */ frame) => [frame.tileId, frame.duration])); }
  get solid() { return native.solid(this._ref()); }
  /** @returns {Any} */
  get objectGroup() {
    const known = this._store.cache[`shapes${this.tileset._id}:${this.id}`];
    if (known || !this._facts().hasShapes) return known || null;
    const store = new Store(native.copyOfShapes(this._ref()), false);
    const group = store.layer(native.layerIds([store.slot, Kind.Map, 0])[0]);
    group.drawOrder = Number(native.keptAttribute(this._ref(), ['objectgroup', 'draworder']) !== 'topdown');
    return this._follow(group);
  }
  set objectGroup(group) {
    native.setShapes(this._ref(), group ? required(group, 'ObjectGroup')._ref() : null);
    this._follow(group);
  }
  /** The shapes are edited in a layer of their own, and copied back after each change. @param {Any} group */
  _follow(group) {
    if (group && !group.map) group._store.afterChange = () => native.setShapes(this._ref(), group._ref());
    return (this._store.cache[`shapes${this.tileset._id}:${this.id}`] = group && !group.map ? group : null);
  }
  /** @param {Any} image */
  setImage(image, source = '') { native.setImage(this._ref(), source, required(image, 'Image')._pixels); }
}
Object.assign(Tile, { FlippedHorizontally: 1, FlippedVertically: 2, FlippedAntiDiagonally: 4, RotatedHexagonal120: 8 });
defineMembers(Tile.prototype, { type: setting('class'), probability: setting('probability') });

export class WangSet extends PartOfTileset {
  /** @param {Any} tileset @param {number} index */
  constructor(tileset, index) {
    super(required(tileset, 'Tileset'));
    this._index = index;
  }
  _ref() { return [this._store.slot, Kind.WangSet, this.tileset._id, this._index]; }
  _facts() { return native.wangFacts(this._ref()); }
  get className() { return native.keptAttribute(this._ref(), ['class']) || ''; }
  set className(name) { native.keepAttribute(this._ref(), 'class', name); }
  get type() { return Math.min(2, this._facts().kind); }
  get imageTile() { return this.tileset.findTile(this._facts().tileId); }
  get colorCount() { return this._facts().names.length; }
  set colorCount(count) {
    native.checkRange('colorCount', count, 0, 255);
    const names = this._facts().names;
    native.setTerrainNames(this._ref(), Array.from({ length: count }, (_, index) => names[index] || ''));
  }
  /** @param {Tile} tile */
  wangId(tile) { return native.marks(this._ref(), required(tile, 'Tile').id); }
  /** @param {Tile} tile @param {number[]} marks */
  setWangId(tile, marks) { native.setMarks(this._ref(), required(tile, 'Tile').id, marks); }
  /** @param {number} index From 1. */
  colorName(index) {
    native.checkRange('colorIndex', index, 1, this.colorCount);
    return this._facts().names[index - 1];
  }
  /** @param {number} index @param {string} name */
  setColorName(index, name) {
    native.checkRange('colorIndex', index, 1, this.colorCount);
    native.setTerrainNames(this._ref(), Object.assign(this._facts().names, { [index - 1]: name }));
  }
}
numbered(WangSet, 'Corner Edge Mixed');
defineMembers(WangSet.prototype, { name: setting('name') });

Object.assign(classes, { Tileset, Tile, WangSet });
