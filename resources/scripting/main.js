// Puts the interface into an engine. core/scripting/script_engine.cpp calls the exports of this module.

import { Dialog, Widget } from './dialog.js';
import { MapEditor, MapView, Project, PropertyType, TilesetsView } from './editor.js';
import { entries } from './entries.js';
import { Base64, BinaryFile, File, FileInfo, TextFile } from './files.js';
import { Image } from './image.js';
import { lacking } from './lacking.js';
import { BlendMode, GroupLayer, ImageLayer, Layer, ObjectGroup, Rule } from './layers.js';
import { MapObject } from './map-object.js';
import { console, Qt, terrace, Tiled, tiled } from './namespaces.js';
import { native, numbered } from './native.js';
import { Action, FileFormat, fileOfOffer } from './offers.js';
import { Geometry, Region, SelectedArea } from './region.js';
import { forgetCaches } from './store.js';
import { Asset, TiledObject } from './thing.js';
import { TileLayer, TileLayerEdit, TileLayerWangEdit, WangIndex } from './tile-layer.js';
import { TileMap } from './tile-map.js';
import { Tile, Tileset, WangSet } from './tileset.js';

const globals = {
  tiled, terrace, Tiled, Qt, console, Base64, BinaryFile, BlendMode, Dialog, File, FileInfo, Geometry, GroupLayer, Image,
  ImageLayer, Layer, MapObject, ObjectGroup, TextFile, Tile, TileLayer, TileMap, Tileset, WangIndex, WangSet,
  AssetType: numbered({}, 'TileMap Tileset Project World', 1),
  StorageType: numbered({}, 'StringValue IntValue'),
};

/** With the classes that scripts meet but can't name. @type {Record<string, Any>} */
const owners = Object.assign({
  Action, Asset, FileFormat, MapEditor, MapView, Project, PropertyType, Region, Rule, SelectedArea, TiledObject, TileLayerEdit,
  TileLayerWangEdit, TilesetsView, Widget,
}, globals);

/** @param {Any} target @param {string} name @param {string} wholeName */
function addLacking(target, name, wholeName) {
  Object.defineProperty(target, name, {
    configurable: true,
    get: () => native.refuse('lacking', wholeName),
    // A script may have a variable of the same name.
    set(value) {
      if (name !== wholeName) native.refuse('lacking', wholeName);
      Object.defineProperty(target, name, { value, writable: true });
    },
  });
}

/** @param {Any} global @param {Any} bridge @param {string[]} nativeNames @param {Record<string, number>} qtConstants */
export function install(global, bridge, nativeNames, qtConstants) {
  nativeNames.forEach((name, index) => { native[name] = (...args) => bridge.callNative(index, args); });
  Object.assign(Qt, qtConstants);
  Object.assign(global, globals, { globalThis: global });
  for (const [owner, names] of Object.entries(lacking)) {
    const target = owner === '' ? global : owners[owner].prototype || owners[owner];
    names.split(' ').forEach((name) => addLacking(target, name, owner === '' ? name : `${owner}.${name}`));
  }
}

/** Catches what a script throws, since C++ can't tell a thrown text from a result. @param {string} name @param {Any[]} args */
export function enter(name, args) {
  forgetCaches();
  try {
    return { result: name === 'members' ? members() : entries[name](...args) };
  } catch (thrown) {
    return { thrown, file: (typeof thrown !== 'object' && fileOfOffer[args[0]]) || '' };
  }
}

/** Of a class with those that it inherits, or of a namespace. @param {Any} held @param {Any} sample @returns {string[]} */
function namesIn(held, sample) {
  const names = Object.keys(sample || {});
  for (let each = held.prototype || held; each !== Object.prototype; each = Object.getPrototypeOf(each)) names.push(...Object.getOwnPropertyNames(each));
  for (const name in held) names.push(name);
  return names.filter((name) => !name.startsWith('_') && !['constructor', 'toString', 'toJSON'].includes(name));
}

/** Each member as "Owner.name", or "-Owner.name" if it is lacking. A test holds terrace.d.ts and the manual to them. */
function members() {
  const tileset = new Tileset();
  /** For the members that a constructor makes. @type {Record<string, Any>} */
  const samples = { Tile: new Tile(tileset, 0), WangSet: new WangSet(tileset, 0), TileLayerEdit: new TileLayerEdit(null), TileLayerWangEdit: new TileLayerWangEdit(null, null) };
  /** @param {string[][]} lists */
  const joined = (lists) => lists.reduce((a, b) => a.concat(b));
  const absent = joined(Object.entries(lacking).map(([owner, names]) => names.split(' ').map((name) => `${owner}.${name}`)));
  const present = joined(Object.keys(owners).map((owner) => namesIn(owners[owner], samples[owner]).map((name) => `${owner}.${name}`)));
  return present.filter((name) => !absent.includes(name)).concat(absent.map((name) => '-' + name));
}

/** A result as the console shows it. @param {Any} value @returns {string} */
export function shown(value) {
  if (value instanceof TiledObject) {
    const owner = Object.keys(owners).find((name) => owners[name].prototype === Object.getPrototypeOf(value));
    const thing = /** @type {Any} */ (value);
    return `${owner}(${thing.name || thing.fileName || thing.id || ''})`;
  }
  if (Array.isArray(value)) return `[${value.map((item) => (Array.isArray(item) ? '[…]' : String(shown(item)))).join(', ')}]`;
  if (value && Object.getPrototypeOf(value) === Object.prototype && value !== tiled)
    return `{${Object.keys(value).map((key) => `${key}: ${typeof value[key] === 'function' ? 'function' : value[key]}`).join(', ')}}`;
  return value === undefined ? '' : String(value);
}
