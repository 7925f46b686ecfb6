// A scene, as Tiled's map.

import { holdsLayers } from './layers.js';
import { choice, classes, defineMembers, Kind, native, numbered, required, setting } from './native.js';
import { rectsOf, Region, SelectedArea } from './region.js';
import { forgetCaches, Store } from './store.js';
import { Asset } from './thing.js';
import { colourSetting, pair, Point, pointOf, signal, Size } from './values.js';

/** With those in groups, from the bottom up. @param {Any} parent @returns {Any[]} */
export function allLayersOf(parent) {
  return [].concat(...parent.layers.map((/** @type {Any} */ layer) => (layer.isGroupLayer ? allLayersOf(layer) : [layer])));
}

export class TileMap extends Asset {
  constructor() {
    super();
    new Store(native.newMap(), true).bind(this, Kind.Map, 0);
  }
  get _slot() { return this._store.slot; }
  /** @param {string} key @param {Any} value */
  setSetting(key, value) {
    super.setSetting(key, value);
    this._store.restructured();
  }
  get fileName() { return native.slotFacts(this._slot).path; }
  get tilesets() { return native.tilesetIds(this._slot).map((/** @type {number} */ id) => this._store.tileset(id)); }
  get selectedArea() { return new SelectedArea(this._store); }
  get currentLayer() {
    const id = native.selection(this._slot).layerId;
    return id === 0 ? null : this._store.layer(id);
  }
  set currentLayer(layer) {
    if (layer && layer._store !== this._store) native.refuse('foreign');
    native.select(this._slot, { layerId: layer ? layer._id : 0 });
  }
  get selectedLayers() { return this.currentLayer ? [this.currentLayer] : []; }
  set selectedLayers(layers) { this.currentLayer = layers[0]; }
  get selectedObjects() {
    return native.selection(this._slot).objectIds.filter((/** @type {number} */ id) => native.layerOfObject(this._slot, id))
      .map((/** @type {number} */ id) => this._store.object(id));
  }
  set selectedObjects(objects) { native.select(this._slot, { objectIds: objects.map((/** @type {Any} */ each) => each._id) }); }
  get layerDataFormat() {
    const first = allLayersOf(this).find((layer) => layer.isTileLayer);
    const [encoding, compression] = ['encoding', 'compression'].map((name) => first && native.keptAttribute(first._ref(), ['data', name]));
    return !first ? 3 : encoding === 'base64' ? 2 + ['gzip', 'zlib', 'zstd'].indexOf(compression) : 5;
  }
  set layerDataFormat(format) { native.checkRange('layerDataFormat', format, 0, 5); }
  get compressionLevel() { return Number(native.keptAttribute(this._ref(), ['compressionlevel']) || -1); }
  get chunkSize() {
    const [width, height] = ['width', 'height'].map((side) => Number(native.keptAttribute(this._ref(), ['editorsettings', 'chunksize', side]) || 16));
    return new Size(width, height);
  }

  /** @param {number} width @param {number} height */
  setSize(width, height) {
    this.setSetting('grid.columns', width);
    this.setSetting('grid.rows', height);
  }
  /** @param {number} width @param {number} height */
  setTileSize(width, height) {
    this.setSetting('grid.tileWidth', width);
    this.setSetting('grid.tileHeight', height);
  }
  /** @param {Any} tileset */
  addTileset(tileset) {
    const before = this.tilesets.length;
    this._store.adopt(required(tileset, 'Tileset'));
    return this.tilesets.length > before;
  }
  /** @param {Any} tileset @param {Any} other */
  replaceTileset(tileset, other) {
    if (!this.tilesets.includes(tileset)) native.refuse('foreign');
    native.replaceTileset([this._slot, Kind.Tileset, this._store.adopt(tileset)], required(other, 'Tileset')._ref());
    forgetCaches();
    return true;
  }
  /** @param {Any} tileset */
  removeTileset(tileset) {
    if (!this.tilesets.includes(tileset) || this.usedTilesets().includes(tileset)) return false;
    const id = this._store.adopt(tileset);
    if (tileset._store === this._store) {
      const own = Store.scratch();
      own.bind(tileset, Kind.Tileset, native.adoptTileset(own.slot, tileset._ref()));
    }
    native.removeTileset([this._slot, Kind.Tileset, id]);
    delete this._store.things[Kind.Tileset][id];
    forgetCaches();
    return true;
  }
  usedTilesets() {
    const used = native.usedTilesetIds(this._ref());
    return native.tilesetIds(this._slot).filter((/** @type {number} */ id) => used.includes(id)).map((/** @type {number} */ id) => this._store.tileset(id));
  }
  /** @param {Any[]} objects */
  removeObjects(objects) { objects.slice().forEach((object) => object.layer.removeObject(object)); }
  /** Paints the tile layers of another map onto those of the same names, or one onto the current layer. @param {Any} other */
  merge(other) {
    const layers = allLayersOf(required(other, 'TileMap')).filter((layer) => layer.isTileLayer);
    for (const layer of layers) {
      const current = layers.length === 1 && this.currentLayer && this.currentLayer.isTileLayer && layer.name === '' ? this.currentLayer : null;
      let target = current || allLayersOf(this).find((each) => each.isTileLayer && each.name === layer.name);
      if (!target) /** @type {Any} */ (this).addLayer(target = new classes.TileLayer(layer.name));
      const edit = target.edit();
      layer._forEachCell(edit.setCell.bind(edit));
      if (!target.locked) edit.apply();
    }
  }
  /** @param {Extent} size @param {Xy} offset */
  resize(size, offset = { x: 0, y: 0 }, removesObjects = false) {
    native.cropMap(this._slot, { x: -offset.x, y: -offset.y, width: size.width, height: size.height });
    this._store.restructured();
    const map = /** @type {Any} */ (this);
    const kept = new Region([{ x: 0, y: 0, width: size.width, height: size.height }]);
    for (const layer of removesObjects ? allLayersOf(this).filter((each) => each.isObjectLayer) : [])
      this.removeObjects(layer.objects.filter((/** @type {Any} */ each) => !kept.contains(map.pixelToTile(each.pos))));
  }
  /** @param {Any} [area] Or the rules. @param {string} [rules] */
  autoMap(area, rules) {
    const hasArea = typeof area === 'object';
    native.autoMap(this._slot, hasArea ? native.cellsOfRects(this._slot, rectsOf(area)) : [], (hasArea ? rules : area) || '');
    this._store.restructured();
  }
  /** @param {Extent} [size] */
  toImage(size) {
    const image = classes.Image._holding(native.renderMap(this._slot));
    return size ? image.scaled(size.width, size.height, 1, 1) : image;
  }
  save() {
    const isSaved = native.saveMap(this._slot);
    forgetCaches();
    return isSaved;
  }

  /** @param {Xy} cell */
  neighbours(cell) { return native.neighbours(this._slot, cell); }
  /** @param {Xy} from @param {Xy} to */
  distance(from, to) { return native.distance(this._slot, from, to); }
  /** @param {Xy} from @param {Xy} to */
  line(from, to) { return native.line(this._slot, from, to); }
  /** @param {Xy} cell @param {number} radius */
  cellsAround(cell, radius) { return native.cellsAround(this._slot, cell, radius); }
  /** @param {Xy} cell */
  cellCentre(cell) { return native.cellCentre(this._slot, cell); }
  /** @param {Xy} pixel */
  cellAtPixel(pixel) { return native.cellAtPixel(this._slot, pixel); }
  /** @param {Xy} cell */
  heightAt(cell) { return native.heightAt(this._slot, cell); }
  /** @param {Xy} cell @param {number} height */
  setHeightAt(cell, height) { native.setHeightAt(this._slot, cell, height); }
  /** @param {Xy} cell */
  terrainAt(cell) { return native.terrainAt(this._slot, cell); }
  /** @param {Xy} cell @param {number} radius @param {number} eyeHeight */
  visibleFrom(cell, radius, eyeHeight = this.setting('sight.eyeHeight')) { return native.visibleFrom(this._slot, cell, radius, eyeHeight); }
  /** @param {Xy} cell @param {number} budget */
  range(cell, budget) { return native.range(this._slot, cell, budget); }
  /** @param {Xy} from @param {Xy} to */
  path(from, to) { return native.path(this._slot, from, to); }
  drawingOrder() {
    return native.drawingOrder(this._slot).map((/** @type {Any} */ each) => ({
      layer: this._store.layer(each.layerId),
      object: each.objectId ? this._store.object(each.objectId) : null,
      cell: each.objectId ? null : each.cell,
      solid: each.solid,
    }));
  }
  bundle() { return JSON.parse(native.bundle(this._slot)); }
}
holdsLayers(TileMap.prototype);
['Unknown Orthogonal Isometric Staggered Hexagonal', 'XML Base64 Base64Gzip Base64Zlib Base64Zstandard CSV',
  'RightDown RightUp LeftDown LeftUp', 'StaggerX StaggerY', 'StaggerOdd StaggerEven'].forEach((words) => numbered(TileMap, words));

/** Loops read a map's size for each cell, so it is remembered. @param {string} key @returns {Access} */
function often(key) {
  return [(map) => map._store.cache[key] || map._store.remember(key, () => map.setting(key)), setting(key)[1]];
}
defineMembers(TileMap.prototype, {
  width: often('grid.columns'),
  height: often('grid.rows'),
  size: pair(Size, often('grid.columns'), often('grid.rows')),
  tileWidth: often('grid.tileWidth'),
  tileHeight: often('grid.tileHeight'),
  infinite: setting('grid.endless'),
  hexSideLength: setting('grid.hexSide'),
  staggerAxis: choice('grid.shifted', 'columns rows'),
  staggerIndex: choice('grid.parity', 'odd even'),
  orientation: choice('grid.shape', 'unknown orthogonal isometric staggered hexagonal'),
  renderOrder: choice('rowOrder', 'right-down right-up left-down left-up'),
  parallaxOrigin: pair(Point, setting('parallaxOriginX'), setting('parallaxOriginY')),
  backgroundColor: colourSetting('background'),
  currentLayerChanged: signal('currentLayerChanged'),
  selectedLayersChanged: signal('selectedLayersChanged'),
  selectedObjectsChanged: signal('selectedObjectsChanged'),
});
for (const from of ['screen', 'tile', 'pixel']) {
  for (const to of ['Screen', 'Tile', 'Pixel'].filter((space) => space.toLowerCase() !== from)) {
    /** @this {TileMap} @param {Any} x @param {number} [y] */
    const convert = function (x, y) {
      return pointOf(native.convertPoint(this._slot, from, to.toLowerCase(), y === undefined ? { x: x.x, y: x.y } : { x, y }));
    };
    Object.assign(TileMap.prototype, { [`${from}To${to}`]: convert });
  }
}

classes.TileMap = TileMap;
