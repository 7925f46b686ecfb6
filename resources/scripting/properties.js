// Custom properties, between scripts' values and the form in which a scene holds them.

import { classes, isGiven, native } from './native.js';
import { Colour, colourOf, FilePath, ObjectRef, PropertyValue } from './values.js';

/** @typedef {{ name: string, type: string, customType: string, value: string, members: Stored[] }} Stored */

/** The types of the scene, or else those of the project. @param {Any} store @param {string} name */
export function typeNamed(store, name) {
  /** @param {Any[]} types */
  const among = (types) => types.find((type) => type.name === name);
  return (store && among(store.remember('types', () => native.types(store.slot))))
    || (store && store.isMap ? store.remember('projectTypes', () => native.types(native.projectTypes())) : native.types(native.projectTypes())).find((/** @type {Any} */ type) => type.name === name);
}

/** The place of an enum's value, or for flags a bit for each. @param {Any} type @param {string} text @returns {Any} */
export function enumNumber(type, text) {
  if (type.isFlags) return text.split(',').filter((word) => word).reduce((bits, word) => bits | 1 << type.values.indexOf(word), 0);
  return type.values.includes(text) ? type.values.indexOf(text) : text;
}

/** @param {Any} type @param {number} number @returns {string} */
export function enumText(type, number) {
  /** @type {string[]} */
  const values = type.values;
  return type.isFlags ? values.filter((_, bit) => number >> bit & 1).join(',') : values[number] || '';
}

/** @param {Stored} stored @param {Any} store @returns {Any} */
function plainValue(stored, store) {
  switch (stored.type) {
    case 'int': case 'float': return Number(stored.value);
    case 'bool': return stored.value === 'true' || stored.value === '1';
    case 'color': return colourOf(stored.value || undefined);
    case 'file': return FilePath.of(stored.value);
    case 'object': return native.layerOfObject(store.slot, Number(stored.value)) ? store.object(Number(stored.value)) : new ObjectRef(Number(stored.value));
    case 'class': return valuesByName(stored.members, store);
    case 'list': return stored.members.map((item) => valueOf(item, store));
    default: return stored.value;
  }
}

/** @param {Stored} stored @param {Any} store @returns {Any} */
export function valueOf(stored, store) {
  const type = stored.customType && typeNamed(store, stored.customType);
  const value = plainValue(stored, store);
  if (!type) return value;
  return new PropertyValue(type.values && typeof value === 'string' ? enumNumber(type, value) : value, type.id, type.name);
}

/** In the order of their names. @param {Stored[]} list @param {Any} store */
export function valuesByName(list, store) {
  /** @type {Record<string, Any>} */
  const values = {};
  for (const stored of list.slice().sort((a, b) => (a.name < b.name ? -1 : 1))) values[stored.name] = valueOf(stored, store);
  return values;
}

/** @param {string} name @param {Any} value @param {Any} store @returns {Stored} */
export function storedForm(name, value, store, depth = 0) {
  /** @param {string} type @param {Any} text @param {Stored[]} members */
  const as = (type, text, members = []) => ({ name, type, customType: '', value: String(text), members });
  if (depth > 0) native.checkRange('depth', depth, 0, 100);
  if (value instanceof PropertyValue) {
    const type = typeNamed(store, value.typeName);
    const isWord = type && type.values && !type.storesNumber && typeof value.value === 'number';
    return Object.assign(storedForm(name, isWord ? enumText(type, value.value) : value.value, store, depth), { customType: value.typeName });
  }
  if (typeof value === 'number') {
    native.checkRange(name, value, -Number.MAX_VALUE, Number.MAX_VALUE);
    return as((value | 0) === value ? 'int' : 'float', value);
  }
  if (typeof value === 'boolean') return as('bool', value);
  if (value instanceof Colour) return as('color', value.argb === undefined ? '' : '#' + (value.argb >>> 0).toString(16).padStart(8, '0'));
  if (value instanceof FilePath) return as('file', value);
  if (value instanceof ObjectRef || value instanceof classes.MapObject) return as('object', value.id);
  if (Array.isArray(value)) return as('list', '', value.map((item) => storedForm('', item, store, depth + 1)));
  if (isGiven(value) && typeof value === 'object') return as('class', '', Object.keys(value).map((key) => storedForm(key, value[key], store, depth + 1)));
  return as('string', isGiven(value) ? value : '');
}
