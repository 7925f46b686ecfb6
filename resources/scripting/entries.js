// What C++ calls.

import { widgets } from './dialog.js';
import { activeMap } from './editor.js';
import { bytesOf } from './files.js';
import { showMap, tiled } from './namespaces.js';
import { classes, isGiven, native, required } from './native.js';
import { formatForFile, formatIds, formatNamed, offered, OfferKind, readOnlyCopy, running } from './offers.js';
import { Store } from './store.js';
import { Point } from './values.js';

/** @param {Any} slot */
const mapOf = (slot) => (slot ? Store.ofMap(slot).map() : null);

/** Returns the format's complaint, or ''. @param {Any} asset @param {string} id @param {string} path */
function write(asset, id, path) {
  const format = formatNamed(asset.isTileMap ? OfferKind.MapFormat : OfferKind.TilesetFormat, id) || native.refuse('unknown', id);
  const copy = readOnlyCopy(asset);
  if (typeof format._format.outputFiles === 'function') format._format.outputFiles(copy, path);
  return format.write(copy, path);
}

/** @param {Any} tool @param {string} name @param {Any[]} args */
function tell(tool, name, ...args) {
  if (typeof tool[name] === 'function') tool[name](...args);
}

/** @param {Any} tool @param {Any} pointer */
function moveTool(tool, pointer) {
  const map = activeMap();
  if (tool.map !== map) {
    const before = tool.map;
    tool.map = map;
    tell(tool, 'mapChanged', before, map);
  }
  if (!pointer) return;
  if (tool._modifiers !== pointer.modifiers && isGiven(tool._modifiers)) tell(tool, 'modifiersChanged', pointer.modifiers);
  tool._modifiers = pointer.modifiers;
  if (tool.tilePosition.x !== pointer.cell.x || tool.tilePosition.y !== pointer.cell.y) {
    tool.tilePosition = new Point(pointer.cell.x, pointer.cell.y);
    tell(tool, 'tilePositionChanged', pointer.cell.x, pointer.cell.y);
    tell(tool, 'updateStatusInfo');
  }
}

/** The scene with the tool's preview painted on it. @param {Any} tool */
function previewOf(tool) {
  if (!(tool.preview instanceof classes.TileMap) || !tool.map) return undefined;
  const copy = mapOf(native.snapshot(tool.map._slot, true));
  copy.merge(tool.preview);
  return copy._slot;
}

/** @type {Record<string, (...args: Any[]) => Any>} */
export const entries = {
  beginFile(path) { running.file = path; },
  writeMap: (id, slot, path) => write(mapOf(slot), id, path),
  writeTileset: (id, slot, tilesetId, path) => write(Store.ofMap(slot).tileset(tilesetId), id, path),
  readMap(id, path) { showMap(offered[OfferKind.MapFormat][id].read(path)); },
  readTileset(id, path) { activeMap().addTileset(offered[OfferKind.TilesetFormat][id].read(path)); },
  writableFormats: () => [].concat(...[OfferKind.MapFormat, OfferKind.TilesetFormat].map((kind) => /** @type {Any} */ (formatIds(kind)))),
  convert(id, from, to) {
    const tilesets = native.holdsMap(from) || native.holdsTileset(from) ? null : formatForFile(OfferKind.TilesetFormat, from);
    const asset = required(tilesets ? tilesets.read(from) : tiled.open(from), 'Asset');
    const builtIn = formatForFile(asset.isTileMap ? OfferKind.MapFormat : OfferKind.TilesetFormat, to);
    return id ? write(asset, id, to) : (builtIn || native.refuse('unknown', to)).write(asset, to);
  },
  trigger(id) { offered[OfferKind.Action][id].trigger(); },
  signal(name, slot) { /** @type {Any} */ (tiled)[name]._emit(mapOf(slot)); },
  signalOfMap(names, slot) {
    for (const name of names) {
      const value = name === 'fileNameChanged' ? mapOf(slot).fileName : name === 'currentWangColorIndexChanged' ? tiled.mapEditor.currentWangColorIndex : undefined;
      (name in tiled.mapEditor ? tiled.mapEditor : mapOf(slot))[name]._emit(value);
    }
  },
  widgetSignal(id, name, value) {
    const widget = widgets[id];
    if (widget._relay) widget._relay();
    else if (widget[name]) widget[name]._emit(value);
  },
  /** `pointer` is null for an event that has none. */
  tool(id, event, pointer, args) {
    const tool = offered[OfferKind.Tool][id];
    moveTool(tool, pointer);
    tell(tool, event, ...args);
    return { status: String(tool.statusInfo || ''), preview: previewOf(tool), listens: typeof tool[event] === 'function' };
  },
  check(id, slot) {
    const check = offered[OfferKind.Check][id];
    const all = Array.from(check.check(mapOf(slot)) || []);
    return all.map((/** @type {Any} */ found) => Object.assign(
      { message: String(found.message), objectId: found.object ? found.object.id : 0, hasFix: typeof found.fix === 'function' },
      found.cell ? { cell: { x: found.cell.x, y: found.cell.y } } : {}));
  },
  /** The check runs again on the map that can be edited, so that its fix holds that map's objects. */
  fix(id, slot, index) {
    const found = Array.from(offered[OfferKind.Check][id].check(mapOf(slot)) || [])[index];
    if (found && found.fix) found.fix();
  },
  exportTarget(id, slot, bundle) {
    const files = offered[OfferKind.Target][id].write(JSON.parse(bundle), mapOf(slot)) || {};
    return Object.assign({}, ...Object.keys(files).map((name) => ({ [name]: bytesOf(files[name]) })));
  },
};
