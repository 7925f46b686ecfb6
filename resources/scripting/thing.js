// What maps, layers, objects, tilesets and tiles have in common.

import { classes, defineMembers, Kind, native, setting } from './native.js';
import { storedForm, valueOf, valuesByName } from './properties.js';
import { forgetCaches } from './store.js';
import { Colour, colourOf, PropertyValue, signal } from './values.js';

export class TiledObject {
  constructor() {
    /** @type {Any} */
    this._store = null;
    this._id = 0;
  }
  /** @returns {number} */
  get _kind() { return Kind.Map; }
  /** @returns {Any[]} */
  _ref() { return [this._store.slot, this._kind, this._id]; }
  /** @returns {Any} */
  get asset() { return this._store.map(); }
  get readOnly() { return native.slotFacts(this._store.slot).isReadOnly; }

  /** @param {string} key */
  setting(key) { return native.setting(this._ref(), key); }
  /** @param {string} key @param {Any} value */
  setSetting(key, value) {
    native.setSetting(this._ref(), key, value);
    this._store.changed();
  }

  /** Its plain members; the others lead in circles. */
  toJSON() {
    /** @type {Record<string, Any>} */
    const plain = {};
    for (const name of ['id', 'name', 'className', 'shape', 'x', 'y', 'width', 'height', 'rotation', 'opacity', 'visible']) plain[name] = /** @type {Any} */ (this)[name];
    return plain;
  }

  /** @param {Any[]} list @param {string} name */
  _valueIn(list, name) {
    const stored = list.find((each) => each.name === name);
    return stored && valueOf(stored, this._store);
  }
  /** @param {string} name @param {Any} stored Null removes it. */
  _put(name, stored) {
    native.setProperty(this._ref(), name, stored);
    this._store.changed();
  }
  /** @param {string} name */
  property(name) { return this._valueIn(native.properties(this._ref()), name); }
  /** @param {string} name */
  resolvedProperty(name) { return this._valueIn(native.resolvedProperties(this._ref()), name); }
  properties() { return valuesByName(native.properties(this._ref()), this._store); }
  resolvedProperties() { return valuesByName(native.resolvedProperties(this._ref()), this._store); }
  /** @param {string | string[]} name Or the way down to a member. @param {Any} value */
  setProperty(name, value) {
    const path = Array.isArray(name) ? name : [String(name)];
    /** @param {Any} held @param {number} level @returns {Any} */
    const changed = (held, level) => {
      if (level === path.length) return value;
      const members = held instanceof PropertyValue ? held.value : held;
      members[path[level]] = changed(members[path[level]] || {}, level + 1);
      return held;
    };
    this._put(path[0], storedForm(path[0], changed(path.length > 1 && (this.resolvedProperty(path[0]) || {}), 1), this._store));
  }
  /** @param {string} name @param {Any} colour Or its red. @param {number} green @param {number} blue */
  setColorProperty(name, colour, green, blue, alpha = 255) {
    this.setProperty(name, green === undefined ? colourOf(colour) : new Colour(alpha << 24 | colour << 16 | green << 8 | blue));
  }
  /** @param {string} name @param {number} value */
  setFloatProperty(name, value) { this._put(name, Object.assign(storedForm(name, Number(value), this._store), { type: 'float' })); }
  /** @param {Record<string, Any>} values */
  setProperties(values) {
    for (const stored of native.properties(this._ref())) {
      if (!(stored.name in values)) this.removeProperty(stored.name);
    }
    for (const name of Object.keys(values)) this.setProperty(name, values[name]);
  }
  /** @param {string} name */
  removeProperty(name) { this._put(name, null); }
}
defineMembers(TiledObject.prototype, { className: setting('class') });

export class Asset extends TiledObject {
  get asset() { return this; }
  get modified() { return native.slotFacts(this._store.slot).isModified; }
  get isTileMap() { return this._kind === Kind.Map; }
  get isTileset() { return this._kind === Kind.Tileset; }
  get assetType() { return this.isTileMap ? 1 : 2; }
  /** @param {string} text @param {Function} callback */
  macro(text, callback) {
    native.nameStep(text);
    return callback();
  }
  undo() { this._stepBy(-1); }
  redo() { this._stepBy(1); }
  /** @param {number} steps */
  _stepBy(steps) {
    native.stepBy(this._store.slot, steps);
    forgetCaches();
  }
}
defineMembers(Asset.prototype, { modifiedChanged: signal('modifiedChanged'), fileNameChanged: signal('fileNameChanged') });

Object.assign(classes, { TiledObject, Asset });
