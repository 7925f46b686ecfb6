// Layers of objects, of one image and of other layers, and what all layers share.

import { choice, classes, defineMembers, Kind, native, numbered, required, setting } from './native.js';
import { Store } from './store.js';
import { TiledObject } from './thing.js';
import { colourOf, colourSetting, FilePath, pair, Point } from './values.js';

export class Layer extends TiledObject {
  /** @param {number} kind A LayerKind. @param {string} [name] */
  constructor(kind, name) {
    super();
    const store = Store.scratch();
    store.bind(this, Kind.Layer, native.addLayer(store.slot, kind, name || ''));
  }
  get _kind() { return Kind.Layer; }
  _facts() { return native.layerFacts(this._ref()); }
  get id() { return this._store.shownId(this._id); }
  get map() { return this._store.map(); }
  get parentLayer() { return this._facts().parentId === 0 ? null : this._store.layer(this._facts().parentId); }
  /** @returns {boolean} */
  get isTileLayer() { return this instanceof classes.TileLayer; }
  /** @returns {boolean} */
  get isObjectLayer() { return this instanceof ObjectGroup; }
  /** @returns {boolean} */
  get isImageLayer() { return this instanceof ImageLayer; }
  /** @returns {boolean} */
  get isGroupLayer() { return this instanceof GroupLayer; }
  get selected() { return this._store.isMap && this.map.currentLayer === this; }
  set selected(selects) { if (selects && this._store.isMap) this.map.currentLayer = this; }
  get derived() { return this._facts().rules >= 0; }
  get rules() { return Array.from({ length: Math.max(0, this._facts().rules) }, (_, index) => new Rule(this, index)); }
  bake() { native.bake(this._ref()); }
}
Object.assign(Layer, { TileLayerType: 1, ObjectGroupType: 2, ImageLayerType: 4, GroupLayerType: 8 });
defineMembers(Layer.prototype, {
  name: setting('name'),
  opacity: setting('opacity'),
  visible: setting('visible'),
  locked: setting('locked'),
  tintColor: colourSetting('tint', '#ffffff'),
  offset: pair(Point, setting('offsetX'), setting('offsetY')),
  parallaxFactor: pair(Point, setting('parallaxX'), setting('parallaxY')),
  blendMode: choice('blend', 'normal add multiply screen overlay darken lighten color-dodge color-burn hard-light soft-light difference exclusion'),
});

export const BlendMode = numbered({}, 'Normal Add Multiply Screen Overlay Darken Lighten ColorDodge ColorBurn HardLight SoftLight Difference Exclusion');

export class Rule {
  /** @param {Any} layer @param {number} index */
  constructor(layer, index) { this._ref = [layer._store.slot, Kind.Rule, layer._id, index]; }
  /** @param {string} key */
  setting(key) { return native.setting(this._ref, key); }
  /** @param {string} key @param {Any} value */
  setSetting(key, value) { native.setSetting(this._ref, key, value); }
}

/** @param {Any[]} list @param {number} index */
function itemAt(list, index) {
  if (!(index >= 0 && index < list.length)) native.checkRange('index', index, 0, list.length - 1);
  return list[Math.trunc(index)];
}

/** Gives a map or a group the members for its layers. @param {Any} prototype */
export function holdsLayers(prototype) {
  /** @param {Any} parent @returns {number[]} */
  const idsIn = (parent) => parent._store.remember('layers' + parent._id, () => native.layerIds(parent._ref()));
  defineMembers(prototype, {
    layerCount: [(parent) => idsIn(parent).length],
    layers: [(parent) => idsIn(parent).map((id) => parent._store.layer(id))],
  });
  /** @type {Record<string, (this: Any, ...args: Any[]) => Any>} */
  const methods = {
    layerAt(index) { return this._store.layer(itemAt(idsIn(this), index)); },
    removeLayerAt(index) { this.removeLayer(this.layerAt(index)); },
    removeLayer(layer) {
      if (required(layer, 'Layer')._store !== this._store || !idsIn(this).includes(layer._id)) native.refuse('foreign');
      if (layer.isTileLayer) layer._size = { width: layer.width, height: layer.height };
      this._store.release(layer);
    },
    insertLayerAt(index, layer) {
      if (required(layer, 'Layer').map || layer.parentLayer || layer._store === this._store) native.refuse('taken');
      this._store.take(layer, this._ref(), index);
    },
    addLayer(layer) { this.insertLayerAt(this.layerCount, layer); },
  };
  Object.assign(prototype, methods);
}

export class GroupLayer extends Layer {
  /** @param {string} [name] */
  constructor(name) { super(3, name); }
}
holdsLayers(GroupLayer.prototype);

export class ObjectGroup extends Layer {
  /** @param {string} [name] */
  constructor(name) { super(1, name); }
  /** @returns {number[]} */
  _ids() { return this._store.remember('objects' + this._id, () => native.objectIds(this._ref())); }
  get objects() { return this._ids().map((id) => this._store.object(id)); }
  get objectCount() { return this._ids().length; }
  get color() { return colourOf(native.keptAttribute(this._ref(), ['color'])); }
  set color(value) { native.keepAttribute(this._ref(), 'color', String(colourOf(value))); }
  get drawOrder() { return Number(this.setting('keepsPropOrder')); }
  set drawOrder(order) { this.setSetting('keepsPropOrder', order === 1); }
  /** @param {number} index */
  objectAt(index) { return this._store.object(itemAt(this._ids(), index)); }
  /** @param {number} index */
  removeObjectAt(index) { this.removeObject(this.objectAt(index)); }
  /** @param {Any} object */
  removeObject(object) {
    if (required(object, 'MapObject').layer !== this) native.refuse('foreign');
    this._store.release(object);
  }
  /** @param {number} index -1 is the end. @param {Any} object */
  insertObjectAt(index, object) {
    if (required(object, 'MapObject').layer) native.refuse('taken');
    this._store.take(object, this._ref(), index);
  }
  /** @param {Any} object */
  addObject(object) { this.insertObjectAt(-1, object); }
}
numbered(ObjectGroup, 'UnknownOrder TopDownOrder IndexOrder', -1);

export class ImageLayer extends Layer {
  /** @param {string} [name] */
  constructor(name) { super(2, name); }
  get transparentColor() { return colourOf(this._facts().colourKey); }
  get imageFileName() { return this._facts().image; }
  set imageFileName(path) { native.setImage(this._ref(), path); }
  get imageSource() { return FilePath.of(this.imageFileName).url; }
  set imageSource(url) { this.imageFileName = String(new FilePath(String(url))); }
  get image() { return classes.Image._holding(native.imageOf(this._ref())); }
  set image(image) { this.setImage(image); }
  /** @param {Any} image */
  setImage(image, source = '') { native.setImage(this._ref(), source, required(image, 'Image')._pixels); }
}
defineMembers(ImageLayer.prototype, { repeatX: setting('repeatX'), repeatY: setting('repeatY') });

Object.assign(classes, { Layer, GroupLayer, ObjectGroup, ImageLayer });
