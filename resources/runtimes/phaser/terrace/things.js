import { prefabNamesOf, spotOf, valuesOf } from './level-rules.js';

/** @import { Level } from './level.js' */
/** @import { Prop } from './types.js' */
/** @typedef {(scene: Phaser.Scene, x: number, y: number, thing: Thing) => Phaser.GameObjects.Image} Prefab */

/** A prop or a shape. Hiding or destroying it does the same to its pieces and its bodies. */
export class Thing {
  /** @param {Things} things @param {Prop} data */
  constructor(things, data) {
    this.things = things;
    this.data = data;
    /** The game's own object that stands in for it. @type {Phaser.GameObjects.Image | null} */
    this.object = null;
    this.isDestroyed = false;
    /** @private */
    this.isShown = !data.hidden;
    /** @private @type {Record<string, unknown> | null} */
    this.values = null;
  }

  /** Its type's fields and its own properties. A reference is the other Thing. @returns {Record<string, unknown>} */
  get fields() {
    return (this.values ??= valuesOf(this.data.fields ?? {}, (id) => this.things.byId(id)));
  }

  get visible() {
    return this.isShown;
  }

  set visible(isShown) {
    this.isShown = isShown && !this.isDestroyed;
    this.object?.setVisible(this.isShown);
    this.things.changes++;
  }

  destroy() {
    this.isDestroyed = true;
    this.visible = false;
    this.object?.destroy();
  }
}

/** The things of a level. */
export class Things {
  /** @param {Level} level */
  constructor(level) {
    const { props, shapes } = level.bundle;
    this.level = level;
    this.all = new Map([...props, ...shapes].map((data) => [data.id, new Thing(this, data)]));
    /** Rises whenever one is hidden, shown or replaced. */
    this.changes = 0;
  }

  /** Undefined if it is gone. @param {number} id @returns {Thing | undefined} */
  byId(id) {
    const thing = this.all.get(id);
    return thing?.isDestroyed ? undefined : thing;
  }

  /** @param {string} name */
  named(name) {
    return [...this.all.values()].find((thing) => thing.data.name === name && !thing.isDestroyed);
  }

  /** @param {string} type */
  ofType(type) {
    return [...this.all.values()].filter((thing) => thing.data.class === type && !thing.isDestroyed);
  }

  /** Whether what belongs to this prop, or to none, is there. @param {number | undefined} id */
  isThere(id) {
    return id === undefined || (this.all.get(id)?.visible ?? true);
  }

  /** Whether its own pieces are drawn. @param {number | undefined} id */
  isDrawn(id) {
    return id === undefined || (this.isThere(id) && !this.all.get(id)?.object);
  }

  /**
   * Puts the game's own objects in the place of things, sorted, and with the things' fields as their data.
   * @param {Record<string, Prefab>} prefabs By class, or by the name of a `scene` file without its ending
   */
  replace(prefabs) {
    for (const thing of this.all.values()) {
      const name = prefabNamesOf(thing.data).find((each) => Object.keys(prefabs).includes(each));
      if (!name || thing.object || thing.isDestroyed) continue;
      const { foot: [x, y], elevation } = spotOf(thing.data);
      thing.object = prefabs[name](this.level.scene, x, y - elevation, thing);
      thing.object.setDepth(this.level.depthAt(x, y)).setVisible(thing.visible).setData({ ...thing.fields });
      thing.object.once('destroy', () => {
        thing.object = null;
        thing.destroy();
      });
      this.changes++;
    }
  }
}
