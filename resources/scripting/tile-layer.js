// Layers of tiles, and the edits that change their cells.

import { Layer } from './layers.js';
import { classes, defineMembers, Kind, native, numbered, required } from './native.js';
import { Region } from './region.js';
import { reversed } from './store.js';
import { Cell, pair, Size } from './values.js';

const blankChunk = new Uint32Array(32 * 32);

export class TileLayer extends Layer {
  /** @param {string} [name] */
  constructor(name) {
    super(0, name);
    /** While it belongs to no map. @type {Extent | undefined} */
    this._size = undefined;
    /** @type {Any} */
    this._last = undefined;
  }

  /** Cells come from C++ a chunk at a time. @param {number} x @param {number} y */
  _chunkAt(x, y) {
    const key = (y >> 5) * 16384 + (x >> 5);
    const cache = this._store.cache;
    const chunks = cache.chunks[this._id] || (cache.chunks[this._id] = {});
    if (!chunks[key]) {
      const bytes = native.chunk(this._ref(), x >> 5, y >> 5);
      chunks[key] = { column: x >> 5, row: y >> 5, cache, cells: bytes ? new Uint32Array(bytes) : blankChunk };
    }
    this._last = chunks[key];
    return this._last;
  }

  /** The TileRef in a cell. This and its callers run for each cell, so they make few calls. @param {number} x @param {number} y @returns {number} */
  _bitsAt(x, y) {
    let last = this._last;
    if (!last || last.column !== x >> 5 || last.row !== y >> 5 || !last.cache.isLive) last = this._chunkAt(x, y);
    return last.cells[(y & 31) << 5 | x & 31];
  }

  /** @param {number} x @param {number} y */
  cellAt(x, y) {
    const bits = this._bitsAt(x, y);
    if (bits === 0) return new Cell(null, -1, 0);
    return new Cell(this._store.things[Kind.Tileset][bits >>> 18 & 1023] || this._store.tilesetOf(bits), bits & 0x3FFFF, reversed[bits >>> 28]);
  }
  /** @param {number} x @param {number} y */
  flagsAt(x, y) { return reversed[this._bitsAt(x, y) >>> 28]; }
  /** @param {number} x @param {number} y */
  tileAt(x, y) {
    const bits = this._bitsAt(x, y);
    if (bits === 0) return null;
    const tileset = this._store.things[Kind.Tileset][bits >>> 18 & 1023];
    return (tileset && tileset._tiles && tileset._tiles[bits & 0x3FFFF]) || this._store.tileOf(bits);
  }

  /** A layer of a map has the map's size. @returns {Extent} */
  _extent() {
    const store = this._store;
    return store.isMap ? store.remember('extent', () => ({ width: store.map().width, height: store.map().height })) : this._size || { width: 0, height: 0 };
  }
  get width() { return ((this._store.cached.isLive && this._store.cached.extent) || this._extent()).width; }
  set width(width) { this._size = { width, height: this.height }; }
  get height() { return ((this._store.cached.isLive && this._store.cached.extent) || this._extent()).height; }
  set height(height) { this._size = { width: this.width, height }; }
  region() { return new Region(native.paintedRects(this._ref())); }
  edit() { return new TileLayerEdit(this); }
  /** @param {Any} wangSet */
  wangEdit(wangSet) { return new TileLayerWangEdit(this, required(wangSet, 'WangSet')); }

  /** Calls `visit` on each cell that has a tile. @param {(x: number, y: number, cell: Cell) => void} visit */
  _forEachCell(visit) {
    for (const box of this.region()._rects) {
      for (let y = box.y; y < box.y + box.height; ++y) {
        for (let x = box.x; x < box.x + box.width; ++x) visit(x, y, this.cellAt(x, y));
      }
    }
  }

  /** @param {Extent} size @param {Xy} offset */
  resize(size, offset = { x: 0, y: 0 }) {
    const edit = this.edit();
    this._forEachCell((x, y) => edit.setTile(x, y, null));
    const kept = new Region([{ x: -offset.x, y: -offset.y, width: size.width, height: size.height }]);
    this._forEachCell((x, y, cell) => kept.contains(x, y) && edit.setCell(x + offset.x, y + offset.y, cell));
    edit.apply();
    this._size = { width: size.width, height: size.height };
  }

  /** @param {string} name @param {Xy[]} cells */
  paintTerrain(name, cells) {
    /** @type {Any[]} */
    const sets = [].concat(...(this.map ? this.map.tilesets : []).map((/** @type {Any} */ each) => each.wangSets));
    const set = sets.find((each) => each._facts().names.includes(name)) || native.refuse('unknown', name);
    const edit = this.wangEdit(set);
    const terrain = set._facts().names.indexOf(name) + 1;
    cells.forEach((cell) => edit.setWangIndex(cell, -1, terrain));
    edit.apply();
  }
}

/** @param {string} name @returns {Access} */
const member = (name) => [(layer) => layer[name], (layer, value) => { layer[name] = value; }];
defineMembers(TileLayer.prototype, { size: pair(Size, member('width'), member('height')) });

export class TileLayerEdit {
  /** @param {Any} target */
  constructor(target) {
    this.target = target;
    this.mergeable = false;
    /** Five items for each: column, row, tileset, tile id and flags. @type {Any[]} */
    this._edits = [];
  }
  /** @param {number} x @param {number} y @param {Any} tile */
  setTile(x, y, tile, flags = 0) { this._edits.push(x, y, tile ? required(tile, 'Tile').tileset : null, tile ? tile.id : 0, flags); }
  /** @param {number} x @param {number} y @param {Cell} cell */
  setCell(x, y, cell) { this._edits.push(x, y, cell._tileset, cell.tileId, cell.flags); }
  apply() {
    const store = this.target._store;
    const edits = this._edits;
    const packed = new Int32Array(edits.length / 5 * 3);
    for (let from = 0, to = 0; from < edits.length; from += 5, to += 3) {
      packed[to] = edits[from];
      packed[to + 1] = edits[from + 1];
      packed[to + 2] = edits[from + 2] ? store.bitsOf(edits[from + 2], edits[from + 3], edits[from + 4]) : 0;
    }
    this._edits = [];
    native.setCells(this.target._ref(), packed.buffer);
    store.restructured();
  }
}

export const WangIndex = Object.assign(numbered({}, 'Top TopRight Right BottomRight Bottom BottomLeft Left TopLeft'), { NumCorners: 4, NumEdges: 4, NumIndexes: 8 });

export class TileLayerWangEdit {
  /** @param {Any} target @param {Any} wangSet */
  constructor(target, wangSet) {
    this.target = target;
    this.wangSet = wangSet;
    this.mergeable = false;
    this.correctionsEnabled = false;
    this.erasingEnabled = true;
    /** @type {number[][]} */
    this._marks = [];
  }
  /** A place, as a point or as two numbers, then an index and a colour. @param {Any[]} args */
  setWangIndex(...args) { this._marks.push(typeof args[0] === 'object' ? [args[0].x, args[0].y, args[1], args[2]] : args); }
  /** @param {Any[]} args */
  setEdge(...args) { this.setWangIndex(...args); }
  /** A place, and a colour. @param {Any[]} args */
  setCorner(...args) { this.setWangIndex(...args.slice(0, -1), WangIndex.TopLeft, args[args.length - 1]); }
  apply() {
    const store = this.target._store;
    const set = [store.slot, Kind.WangSet, store.adopt(this.wangSet.tileset), this.wangSet._index];
    native.markTerrain(this.target._ref(), set, this._marks.splice(0));
    store.restructured();
  }
}

classes.TileLayer = TileLayer;
