// One scene, and the objects that stand for its things.

import { classes, Kind, native } from './native.js';

const layerClasses = ['TileLayer', 'ObjectGroup', 'ImageLayer', 'GroupLayer'];
const tileBits = 18;
const tileIdMask = (1 << tileBits) - 1;
/** Scripts number the flags from the lowest bit, and a TileRef from the highest. */
export const reversed = [0, 8, 4, 12, 2, 10, 6, 14, 1, 9, 5, 13, 3, 11, 7, 15];
const flagBits = reversed.map((flags) => flags << 28);

/** The caches that were begun since C++ last could have changed a scene. @type {Any[]} */
const liveCaches = [];
/** @type {Record<number, Store>} */
const documents = {};

export function forgetCaches() {
  for (const cache of liveCaches.splice(0)) cache.isLive = false;
}

export class Store {
  /** @param {Any} slot @param {boolean} isMap False for one that only holds a loose layer, object or tileset. */
  constructor(slot, isMap) {
    this.slot = slot;
    this.isMap = isMap;
    /** The map that its things were taken from, whose ids they keep. @type {Store | null} */
    this.origin = null;
    /** By Kind, and then by id. @type {Any[]} */
    this.things = [{}, {}, {}, {}];
    /** @type {(() => void) | null} */
    this.afterChange = null;
    /** @type {Any} */
    this.cached = { isLive: false };
    this.holdsLooseObject = false;
  }

  static scratch() { return new Store(native.scratchSlot(), false); }

  /** The same store each time for the slot of a document. @param {Any} slot @returns {Store} */
  static ofMap(slot) {
    const number = native.slotFacts(slot).number;
    return documents[number] || new Store(slot, true).register();
  }

  register() {
    const number = native.slotFacts(this.slot).number;
    if (number !== 0) documents[number] = this;
    return this;
  }

  /** What was read from the scene, until its structure or its cells change. @returns {Any} */
  get cache() {
    if (!this.cached.isLive) liveCaches.push(this.cached = { isLive: true, chunks: {}, adopted: [] });
    return this.cached;
  }

  /** @param {string} key @param {() => Any} read */
  remember(key, read) {
    const cache = this.cache;
    // Qt 6.4 skips the assignment in `return cache[key] = read()`, which it takes for a tail call.
    if (!(key in cache)) cache[key] = read();
    return cache[key];
  }

  changed() {
    if (this.afterChange) this.afterChange();
  }

  restructured() {
    const old = this.cache;
    Object.assign(old, { isLive: false, chunks: null });
    this.cache.adopted = old.adopted;
    this.changed();
  }

  /** @param {Any} thing @param {number} kind @param {number} id */
  bind(thing, kind, id) {
    thing._store = this;
    thing._id = id;
    return (this.things[kind][id] = thing);
  }

  /** @param {string} className @param {number} kind @param {number} id */
  wrap(className, kind, id) {
    return this.things[kind][id] || this.bind(Object.create(classes[className].prototype), kind, id);
  }

  /** 0 for a thing that has never been in a map; see core/scripting/natives/things.h. @param {number} id */
  shownId(id) { return this.isMap || id < 9000000 || id >= 10000000 ? id : 0; }

  map() { return this.isMap ? this.wrap('TileMap', Kind.Map, 0) : null; }
  /** @param {number} id */
  object(id) { return this.wrap('MapObject', Kind.Object, id); }
  /** @param {number} id */
  tileset(id) { return this.things[Kind.Tileset][id] || this.wrap('Tileset', Kind.Tileset, id); }
  /** @param {number} id */
  layer(id) {
    return this.things[Kind.Layer][id] || this.wrap(layerClasses[native.layerFacts([this.slot, Kind.Layer, id]).kind], Kind.Layer, id);
  }

  /** @param {number} bits A TileRef. */
  tilesetOf(bits) { return this.tileset(bits >>> tileBits & 1023); }
  /** @param {number} bits */
  tileOf(bits) { return bits === 0 ? null : this.tilesetOf(bits)._tile(bits & tileIdMask); }

  /** The TileRef of a tile, whose tileset is added if need be. @param {Any} tileset @param {number} tileId @param {number} flags */
  bitsOf(tileset, tileId, flags) {
    if (tileId < 0 || tileId > tileIdMask) native.checkRange('tileId', tileId, 0, tileIdMask);
    return (flagBits[flags & 15] | this.adopt(tileset) << tileBits | tileId) >>> 0;
  }

  /** The id of a tileset in this scene. One that belonged to no map now belongs to this one. @param {Any} tileset @returns {number} */
  adopt(tileset) {
    const owner = tileset._store;
    if (owner === this) return tileset._id;
    const known = this.cache.adopted.find((/** @type {Any[]} */ each) => each[0] === tileset);
    if (known) return known[1];
    const alias = Object.keys(this.things[Kind.Tileset]).find((each) => this.things[Kind.Tileset][each] === tileset);
    const id = alias ? Number(alias) : native.adoptTileset(this.slot, tileset._ref(), owner.isMap);
    const isDocument = native.slotFacts(this.slot).number !== 0;
    if (!this.things[Kind.Tileset][id] && this.isMap && !owner.isMap) this.bind(tileset, Kind.Tileset, id);
    else if (!this.things[Kind.Tileset][id] && !isDocument) this.things[Kind.Tileset][id] = tileset;
    this.cache.adopted.push([tileset, id]);
    return id;
  }

  /** Moves a layer or an object here from its own store, into `parent`. @param {Any} thing @param {Any[]} parent @param {number} index */
  take(thing, parent, index, keepsIds = !this.isMap || thing._store.origin === this) {
    if (!this.isMap) this.origin = this.origin || thing._store.origin;
    /** @type {Store} */
    const from = thing._store;
    /** @type {Record<number, number>} */
    const tilesetIds = {};
    for (const id of native.usedTilesetIds(thing._ref())) tilesetIds[id] = this.adopt(from.tileset(id));
    const carry = thing._kind === Kind.Layer ? native.carryLayer : native.carryObject;
    const ids = carry(thing._ref(), parent, index, keepsIds, tilesetIds);
    for (const [kind, newIds] of [[Kind.Layer, ids.layers], [Kind.Object, ids.objects]]) {
      for (const id of Object.keys(newIds)) {
        if (from.things[kind][id]) this.bind(from.things[kind][id], kind, newIds[id]);
        delete from.things[kind][id];
      }
    }
    from.restructured();
    this.restructured();
  }

  /** Takes a layer or an object out of this scene, and leaves it usable. @param {Any} thing */
  release(thing) {
    const own = Store.scratch();
    own.origin = this.isMap ? this : this.origin;
    const isLayer = thing._kind === Kind.Layer;
    const parent = isLayer ? [own.slot, Kind.Map, 0] : own.holder();
    own.take(thing, parent, 0);
  }

  /** Adds the layer, which scripts don't see, for a loose object. */
  holder() {
    this.holdsLooseObject = true;
    return [this.slot, Kind.Layer, native.addLayer(this.slot, 1, '')];
  }
}

/** @param {number} bits */
export function flagsOf(bits) { return reversed[bits >>> 28]; }
/** @param {number} bits */
export function tileIdOf(bits) { return bits & tileIdMask; }
