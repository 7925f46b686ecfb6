// What scripts register: formats, actions, menu items, tools, checks and export targets.

import { classes, defineMembers, Kind, native, required } from './native.js';
import { Store } from './store.js';
import { Point, signal } from './values.js';

/** What Offer::Kind counts. */
export const OfferKind = { Action: 0, Tool: 1, MapFormat: 2, TilesetFormat: 3, Check: 4, Target: 5, MenuItem: 6 };

/** By kind, and then by id. @type {Record<string, Any>[]} */
export const offered = Object.keys(OfferKind).map(() => Object.create(null));
/** The file that registered each, for an error that has no line. @type {Record<string, string>} */
export const fileOfOffer = Object.create(null);
export const running = { file: '' };

/** @param {number} kind @param {string} id @param {Any} object @param {Any} facts What the window shows of it. */
export function offer(kind, id, object, facts) {
  if (typeof id !== 'string' || id === '') native.refuse('argument', 'id');
  offered[kind][id] = object;
  fileOfOffer[id] = fileOfOffer[id] || running.file;
  native.offer(kind, id, facts);
  return object;
}

/** @param {Any} object @param {Record<string, string>} types */
export function requireMembers(object, types) {
  for (const name of Object.keys(types)) {
    if (!object || typeof object[name] !== types[name]) native.refuse('argument', name);
  }
}

/** @param {number} kind @param {string} id @param {Any} format */
export function registerFormat(kind, id, format) {
  requireMembers(format, { name: 'string', extension: 'string' });
  requireMembers(format, typeof format.read === 'function' ? {} : { write: 'function' });
  offer(kind, id, format, { name: format.name, extension: format.extension, canRead: !!format.read, canWrite: !!format.write });
}

/** @param {string} path */
export function readTileset(path) {
  const store = Store.scratch();
  return store.tileset(native.readTileset(store.slot, path));
}

/** Terrace's own formats, as if scripts had registered them. @type {Record<number, Record<string, Any>>} */
const builtIn = { [OfferKind.MapFormat]: {}, [OfferKind.TilesetFormat]: {} };
for (const [id, extension] of [['tmx', 'tmx'], ['json', 'tmj'], ['terrace', 'terrace']]) {
  builtIn[OfferKind.MapFormat][id] = {
    name: id,
    extension,
    read: (/** @type {string} */ path) => Store.ofMap(native.readMap(path)).map(),
    write: (/** @type {Any} */ map, /** @type {string} */ path) => native.writeMap(required(map, 'TileMap')._slot, extension, path),
  };
}
for (const [id, extension] of [['tsx', 'tsx'], ['json', 'tsj']]) {
  builtIn[OfferKind.TilesetFormat][id] = {
    name: id,
    extension,
    read: readTileset,
    write: (/** @type {Any} */ tileset, /** @type {string} */ path) => native.writeTileset(required(tileset, 'Tileset')._ref(), path),
  };
}

export class FileFormat {
  /** @param {Any} format */
  constructor(format) { this._format = format; }
  get canRead() { return !!this._format.read; }
  get canWrite() { return !!this._format.write; }
  get nameFilter() { return `${this._format.name} (*.${this._format.extension})`; }
  /** @param {string} path */
  supportsFile(path) {
    const endings = [this._format.extension].concat(this._format.name === 'json' ? ['json'] : []);
    return endings.some((ending) => String(path).toLowerCase().endsWith('.' + ending.toLowerCase()));
  }
  /** @param {string} path */
  read(path) { return this.canRead ? this._format.read(String(path)) : native.refuse('unknown', 'read'); }
  /** Returns what went wrong, or ''. @param {Any} asset @param {string} path @returns {string} */
  write(asset, path) {
    const result = this.canWrite ? this._format.write(asset, String(path), 0) : native.refuse('unknown', 'write');
    if (result instanceof Error) throw result;
    return typeof result === 'string' ? result : '';
  }
}

/** @param {number} kind */
export function formatIds(kind) { return Object.keys(Object.assign({}, builtIn[kind], offered[kind])); }

/** @param {number} kind @param {string} id */
export function formatNamed(kind, id) {
  return formatIds(kind).includes(id) ? new FileFormat(offered[kind][id] || builtIn[kind][id]) : null;
}

/** @param {number} kind @param {string} path */
export function formatForFile(kind, path) {
  return formatIds(kind).map((id) => formatNamed(kind, id)).find((format) => format && format.canRead && format.supportsFile(path)) || null;
}

/** Members that the window is told of whenever they change. @param {Any} target @param {number} kind @param {string} names */
function addShownMembers(target, kind, names) {
  for (const name of names.split(' ')) {
    defineMembers(target, {
      [name]: [(owner) => owner._facts[name], (owner, value) => {
        if (owner._facts[name] === value) return;
        owner._facts[name] = value;
        native.offer(kind, owner._id, owner._facts);
      }],
    });
  }
}

export class Action {
  /** @param {string} id @param {Function} callback */
  constructor(id, callback) {
    requireMembers({ callback }, { callback: 'function' });
    this._id = id;
    this._callback = callback;
    this._facts = { text: id, checked: false, checkable: false, enabled: true, icon: '', iconVisibleInMenu: true, shortcut: '', visible: true };
    offer(OfferKind.Action, id, this, this._facts);
  }
  get id() { return this._id; }
  trigger() {
    this.toggle();
    this._callback(this);
  }
  toggle() {
    const action = /** @type {Any} */ (this);
    if (!action.checkable) return;
    action.checked = !action.checked;
    action.toggled._emit(action.checked);
  }
}
addShownMembers(Action.prototype, OfferKind.Action, 'text checked checkable enabled icon iconVisibleInMenu shortcut visible');
defineMembers(Action.prototype, { toggled: signal('toggled') });

/** @param {string} menu @param {Any} items One, or a list. */
export function extendMenu(menu, items) {
  for (const item of [].concat(items)) {
    const { action, separator } = /** @type {Any} */ (item);
    if (!separator && !offered[OfferKind.Action][action]) native.refuse('unknown', String(action));
    offer(OfferKind.MenuItem, String(Object.keys(offered[OfferKind.MenuItem]).length), item, { menu, action: separator ? '' : action });
  }
}

/** The script's own object becomes the tool, as it does in Tiled. @param {string} id @param {Any} tool */
export function registerTool(id, tool) {
  requireMembers(tool, { name: 'string' });
  tool._id = id;
  tool._facts = { name: tool.name, icon: tool.icon || '', shortcut: tool.shortcut || '', enabled: true, targetLayerType: tool.targetLayerType || 0 };
  addShownMembers(tool, OfferKind.Tool, 'name icon shortcut enabled targetLayerType');
  defineMembers(tool, {
    selectedTile: [() => {
      const tileset = classes.tiled.mapEditor.tilesetsView.currentTileset;
      return (tileset && tileset.selectedTiles[0]) || null;
    }],
  });
  Object.assign(tool, { map: null, preview: null, statusInfo: '', tilePosition: new Point(0, 0) });
  return offer(OfferKind.Tool, id, tool, tool._facts);
}

/** For a format: what it is given can't be changed. @param {Any} asset */
export function readOnlyCopy(asset) {
  const store = Store.ofMap(native.snapshot(asset._store.slot));
  return asset._kind === Kind.Map ? store.map() : store.tileset(asset._id);
}
