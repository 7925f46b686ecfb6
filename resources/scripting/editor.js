// The brush, the chosen tiles and the project.

import { classes, defineMembers, native } from './native.js';
import { enumText, valuesByName } from './properties.js';
import { flagsOf, Store, tileIdOf } from './store.js';
import { allLayersOf } from './tile-map.js';
import { Cell, colourOf, pointOf, PropertyValue, signal } from './values.js';

/** @returns {Any} */
export function activeMap() {
  const slot = native.activeSlot();
  return slot ? Store.ofMap(slot).map() : null;
}

export class TilesetsView {
  get currentTileset() {
    const map = activeMap();
    const id = map ? native.selection(map._slot).tilesetId : 0;
    return id === 0 ? null : map._store.tileset(id);
  }
  set currentTileset(tileset) { native.select(activeMap()._slot, { tilesetId: activeMap()._store.adopt(tileset), tileIds: [] }); }
  get selectedTiles() { return this.currentTileset ? this.currentTileset.selectedTiles : []; }
  set selectedTiles(tiles) { if (tiles.length > 0) tiles[0].tileset.selectedTiles = tiles; }
}

export class MapView {
  get scale() { return native.viewFacts().scale; }
  set scale(scale) { native.setView(this.center, scale); }
  get center() { return pointOf(native.viewFacts().center); }
  set center(place) { this.centerOn(place.x, place.y); }
  /** @param {number} x @param {number} y */
  centerOn(x, y) { native.setView({ x, y }, this.scale); }
}

export class MapEditor {
  get currentMapView() { return activeMap() ? new MapView() : null; }
  get tilesetsView() { return new TilesetsView(); }
  /** @returns {Any} */
  get currentBrush() {
    const map = activeMap();
    const brush = new classes.TileMap();
    /** Each is a column, a row, a TileRef and a layer. @type {number[][]} */
    const marks = map ? native.brushMarks(map._slot) : [];
    if (marks.length === 0) return brush;
    /** @param {number} part @param {(a: number, b: number) => number} pick */
    const extreme = (part, pick) => marks.reduce((held, mark) => pick(held, mark[part]), marks[0][part]);
    const [left, top, lowest] = [0, 1, 3].map((part) => extreme(part, Math.min));
    for (const key of ['orientation', 'tileWidth', 'tileHeight']) brush[key] = map[key];
    brush.setSize(extreme(0, Math.max) - left + 1, extreme(1, Math.max) - top + 1);
    while (brush.layerCount <= extreme(3, Math.max) - lowest) brush.addLayer(new classes.TileLayer());
    const edits = brush.layers.map((/** @type {Any} */ layer) => layer.edit());
    for (const [x, y, bits, layer] of marks.filter((mark) => mark[2] !== 0))
      edits[layer - lowest].setCell(x - left, y - top, new Cell(map._store.tilesetOf(bits), tileIdOf(bits), flagsOf(bits)));
    edits.forEach((/** @type {Any} */ edit) => edit.apply());
    return brush;
  }
  set currentBrush(brush) {
    const map = activeMap();
    /** @type {number[][]} */
    const marks = [];
    allLayersOf(brush).filter((layer) => layer.isTileLayer).forEach((layer, index) => {
      layer._forEachCell((/** @type {number} */ x, /** @type {number} */ y, /** @type {Cell} */ cell) => {
        marks.push([x - (brush.width >> 1), y - (brush.height >> 1), map._store.bitsOf(cell._tileset, cell.tileId, cell.flags), index]);
      });
    });
    native.setBrushMarks(map._slot, marks);
  }
  get currentWangSet() {
    const map = activeMap();
    const [tilesetId, set] = map ? native.selection(map._slot).terrain : [0, 0];
    return (tilesetId !== 0 && map._store.tileset(tilesetId).wangSets[set]) || null;
  }
  get currentWangColorIndex() { return activeMap() ? native.selection(activeMap()._slot).terrain[2] : 0; }
}
for (const name of ['currentBrushChanged', 'currentWangSetChanged', 'currentWangColorIndexChanged'])
  defineMembers(MapEditor.prototype, { [name]: signal(name) });

export class PropertyType {
  /** @param {Any} type @param {Store} store */
  constructor(type, store) {
    this._type = type;
    this._store = store;
  }
  get name() { return this._type.name; }
  get isEnum() { return !!this._type.values; }
  get isClass() { return !this.isEnum; }
  get defaultValue() { return new PropertyValue(this.isEnum ? 0 : {}, this._type.id, this.name); }
  get members() { return valuesByName(this._type.members || [], this._store); }
  get color() { return colourOf(this._type.color); }
  get values() { return this._type.values; }
  get storageType() { return Number(!!this._type.storesNumber); }
  /** @param {Any} value */
  nameOf(value) { return enumText(this._type, value instanceof PropertyValue ? value.value : value); }
}

export class Project {
  get fileName() { return native.projectFacts().fileName; }
  get folders() { return native.projectFacts().folders; }
  get extensionsPath() { return native.projectFacts().extensionsPath; }
  get maps() { return native.projectMaps(); }
  /** @returns {PropertyType[]} */
  get propertyTypes() {
    const store = new Store(native.projectTypes(), false);
    return native.types(store.slot).map((/** @type {Any} */ type) => new PropertyType(type, store));
  }
  /** @param {string} name */
  findTypeByName(name) { return this.propertyTypes.find((type) => type.name === name) || null; }
}
