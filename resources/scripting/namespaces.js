// The objects `tiled`, `terrace`, `Qt` and `console`.

import { activeMap, MapEditor, Project } from './editor.js';
import { Base64, bytesOf } from './files.js';
import { classes, defineMembers, native, numbered, required } from './native.js';
import { Action, extendMenu, formatForFile, formatIds, formatNamed, offer, offered, OfferKind, readTileset, registerFormat, registerTool, requireMembers } from './offers.js';
import { enumNumber, typeNamed } from './properties.js';
import { forgetCaches, Store } from './store.js';
import { Cell, Colour, colourOf, FilePath, ObjectRef, Point, PropertyValue, Rect, Signal, Size } from './values.js';

const methods = ['gzip', 'zlib', 'zstd'];
export const Tiled = numbered({}, 'Gzip Zlib Zstandard');

/** Whatever waits for the user, or opens a map, may change the scenes. @param {Any} result */
function afterWaiting(result) {
  forgetCaches();
  return result;
}

/** @param {string} kind @param {Any} question */
const ask = (kind, question) => afterWaiting(native.ask(kind, question));

/** Channels are from 0 to 1. @param {number} red @param {number} green @param {number} blue */
function rgba(red, green, blue, alpha = 1) {
  return new Colour([alpha, red, green, blue].reduce((argb, share) => argb << 8 | Math.round(255 * Math.min(1, Math.max(0, share))), 0));
}

/** @param {Any} map */
export function showMap(map) {
  native.showMap(required(map, 'TileMap')._slot);
  return afterWaiting(map._store.register().map());
}

export const tiled = {
  /** The version of Tiled whose interface this follows. */
  version: '1.12.1',
  menus: ['File', 'Edit', 'View', 'Map', 'Layer', 'Tileset', 'Project', 'Help'],
  mapEditor: new MapEditor(),
  project: new Project(),
  assetCreated: new Signal(),
  assetOpened: new Signal(),
  assetAboutToBeSaved: new Signal(),
  assetSaved: new Signal(),
  assetAboutToBeClosed: new Signal(),
  activeAssetChanged: new Signal(),

  get activeAsset() { return activeMap(); },
  set activeAsset(map) { showMap(map); },
  get openAssets() { return native.openSlots().map((/** @type {Any} */ slot) => Store.ofMap(slot).map()); },
  get scriptArguments() { return native.scriptArguments(); },
  get projectFilePath() { return native.projectFacts().fileName; },
  get actions() { return Object.keys(offered[OfferKind.Action]); },
  get mapFormats() { return formatIds(OfferKind.MapFormat); },
  get tilesetFormats() { return formatIds(OfferKind.TilesetFormat); },

  /** With one argument, whether this version is older. @param {string} first @param {string} [second] */
  versionLessThan(first, second) {
    const [a, b] = (second === undefined ? [tiled.version, first] : [first, second]).map((text) => text.split('.').map((part) => parseInt(part, 10)));
    const differing = [0, 1, 2, 3].find((part) => (a[part] || 0) !== (b[part] || 0));
    return differing !== undefined && (a[differing] || 0) < (b[differing] || 0);
  },
  /** @param {string} id */
  trigger(id) { afterWaiting(offered[OfferKind.Action][id] ? offered[OfferKind.Action][id].trigger() : native.triggerAction(id)); },
  /** @param {string} path */
  open(path) {
    const file = String(path);
    if (native.holdsTileset(file)) {
      /** @type {Any[]} */
      const shared = [].concat(...tiled.openAssets.map((/** @type {Any} */ map) => map.tilesets));
      return shared.find((each) => native.canonicalPath(each.fileName) === native.canonicalPath(file)) || readTileset(file);
    }
    const format = native.holdsMap(file) ? null : formatForFile(OfferKind.MapFormat, file);
    if (format && format._format.read && !['tmx', 'json', 'terrace'].includes(format._format.name)) return showMap(format.read(file));
    const slot = afterWaiting(native.openMap(file));
    return slot ? Store.ofMap(slot).map() : null;
  },
  /** @param {Any} asset */
  close(asset) { return afterWaiting(!required(asset, 'Asset').isTileMap || native.closeMap(asset._slot) === undefined); },

  /** @param {Any} text */
  log(text) { native.say(0, String(text)); },
  /** @param {Any} text */
  warn(text) { native.say(1, String(text)); },
  /** @param {Any} text */
  error(text) { native.say(2, String(text)); },
  /** @param {Any} text */
  alert(text, title = '') { ask('alert', { text: String(text), title }); },
  /** @param {Any} text */
  confirm(text, title = '') { return !!ask('confirm', { text: String(text), title }); },
  /** @param {string} label */
  prompt(label, value = '', title = '') { return ask('prompt', { text: label, value: String(value), title }) || ''; },
  promptDirectory(folder = '', title = '') { return ask('folder', { folder, title }) || ''; },
  promptOpenFile(folder = '', filters = '', title = '') { return ask('open', { folder, filters, title }) || ''; },
  promptOpenFiles(folder = '', filters = '', title = '') { return ask('openMany', { folder, filters, title }) || []; },
  promptSaveFile(folder = '', filters = '', title = '') { return ask('save', { folder, filters, title }) || ''; },

  extendMenu,
  registerTool,
  /** @param {string} id @param {Function} callback */
  registerAction(id, callback) { return new Action(id, callback); },
  /** @param {string} id @param {Any} format */
  registerMapFormat(id, format) { registerFormat(OfferKind.MapFormat, id, format); },
  /** @param {string} id @param {Any} format */
  registerTilesetFormat(id, format) { registerFormat(OfferKind.TilesetFormat, id, format); },
  /** @param {string} id */
  mapFormat(id) { return formatNamed(OfferKind.MapFormat, id); },
  /** @param {string} id */
  tilesetFormat(id) { return formatNamed(OfferKind.TilesetFormat, id); },
  /** @param {string} path */
  mapFormatForFile(path) { return formatForFile(OfferKind.MapFormat, path); },
  /** @param {string} path */
  tilesetFormatForFile(path) { return formatForFile(OfferKind.TilesetFormat, path); },

  /** @param {Any} red Or a name. @param {number} green @param {number} blue */
  color(red, green, blue, alpha = 1) { return green === undefined ? colourOf(red) : rgba(red, green, blue, alpha); },
  /** @param {Any} [tile] */
  cell(tile, flags = 0) { return tile ? new Cell(tile.tileset, tile.id, flags) : new Cell(null, -1, flags); },
  /** @param {string} path */
  filePath(path) { return new FilePath(String(path)); },
  /** @param {number} id */
  objectRef(id) { return new ObjectRef(id); },
  /** @param {string} name @param {Any} value */
  propertyValue(name, value) {
    const type = typeNamed(null, name) || native.refuse('unknown', name);
    return new PropertyValue(type.values && typeof value === 'string' ? enumNumber(type, value) : value, type.id, name);
  },
  /** @param {Any} data */
  compress(data, method = 1, level = -1) { return native.compress(bytesOf(data), methods[method] || native.refuse('argument', 'method'), level); },
  /** @param {Any} data */
  decompress(data, method = 1) { return native.decompress(bytesOf(data), methods[method] || native.refuse('argument', 'method')); },
};
for (const name of ['qtVersion', 'platform', 'arch', 'applicationDirPath', 'extensionsPath'])
  defineMembers(tiled, { [name]: [() => native.programFacts()[name]] });
classes.tiled = tiled;

export const terrace = {
  get version() { return native.programFacts().version; },
  /** @param {string} id @param {Any} check */
  registerCheck(id, check) {
    requireMembers(check, { name: 'string', check: 'function' });
    offer(OfferKind.Check, id, check, { name: check.name });
  },
  /** @param {string} id @param {Any} target */
  registerTarget(id, target) {
    requireMembers(target, { name: 'string', write: 'function' });
    offer(OfferKind.Target, id, target, { name: target.name });
  },
};

export const Qt = {
  point: (/** @type {number} */ x, /** @type {number} */ y) => new Point(x, y),
  size: (/** @type {number} */ width, /** @type {number} */ height) => new Size(width, height),
  /** @param {number} x @param {number} y @param {number} width @param {number} height */
  rect: (x, y, width, height) => new Rect({ x, y, width, height }, false),
  rgba,
  btoa: Base64.encode,
  atob: (/** @type {string} */ text) => native.textOf(Base64.decode(text)),
  md5: (/** @type {string} */ text) => native.md5(bytesOf(text)),
  get platform() { return { os: native.programFacts().platform }; },
};

/** @param {number} level */
const sayer = (level) => (/** @type {Any[]} */ ...parts) => native.say(level, parts.map(String).join(' '));
/** @type {Record<string, number>} */
const timers = {};
export const console = {
  log: sayer(0),
  info: sayer(0),
  debug: sayer(0),
  warn: sayer(1),
  error: sayer(2),
  /** @param {Any} holds @param {Any[]} parts */
  assert(holds, ...parts) { if (!holds) console.error(...parts); },
  /** @param {string} name */
  time(name) { timers[name] = Date.now(); },
  /** @param {string} name */
  timeEnd(name) { console.log(`${name}: ${Date.now() - timers[name]}ms`); },
};
