// The functions of core/scripting/natives, and the helpers that every part of the interface uses.

/** @type {Record<string, (...args: Any[]) => Any>} */
export const native = {};

/** What `kind` in a ThingRef counts. */
export const Kind = { Map: 0, Layer: 1, Object: 2, Tileset: 3, Tile: 4, WangSet: 5, Rule: 6 };

/** The classes by name, for the modules that they themselves import. @type {Record<string, Any>} */
export const classes = {};

/** Throws unless `value` is an instance of the named class. @param {Any} value @param {string} name @returns {Any} */
export function required(value, name) {
  if (!(value instanceof classes[name])) native.refuse('argument', name);
  return value;
}

/** Adds members, each as a getter and perhaps a setter. @param {Any} target @param {Record<string, Access>} table */
export function defineMembers(target, table) {
  for (const name of Object.keys(table)) {
    const [get, set] = table[name];
    Object.defineProperty(target, name, {
      get() { return get(this); },
      set(value) {
        if (!set) native.refuse('fixed', name);
        else set(this, value);
      },
      configurable: true,
    });
  }
}

/** Gives a class a constant for each word, counted from `first`. @param {Any} target @param {string} words */
export function numbered(target, words, first = 0) {
  words.split(' ').forEach((word, index) => { target[word] = first + index; });
  return target;
}

/** A member that is one of Terrace's settings. @param {string} key @returns {Access} */
export function setting(key) {
  return [(thing) => thing.setting(key), (thing, value) => thing.setSetting(key, value)];
}

/** The same for a choice, which Tiled numbers by `words`. @param {string} key @param {string} words @returns {Access} */
export function choice(key, words) {
  const list = words.split(' ');
  return [(thing) => list.indexOf(thing.setting(key)), (thing, index) => thing.setSetting(key, list[index] || index)];
}

/** The same for a flag that Tiled has as 0 or 1. @param {string} key @returns {Access} */
export function flagAsNumber(key) {
  return [(thing) => Number(thing.setting(key)), (thing, value) => thing.setSetting(key, value === 1)];
}

/** @param {Any} value @returns {boolean} */
export function isGiven(value) {
  return value !== undefined && value !== null;
}
