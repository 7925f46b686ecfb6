import { Buckets } from './buckets.js';
import { Covers } from './covers.js';
import { ChunkLoader, edgesOf } from './level-rules.js';
import { Patrol } from './patrol.js';
import { Things } from './things.js';
import { Walker } from './walker.js';
import { Walkways } from './walkways.js';

/** @import { Bodies } from './bodies.js' */
/** @import { ChunkEntry } from './level-rules.js' */
/** @import { Prefab } from './things.js' */
/** @import { Bundle, Footing, Frame, Pair, Part, Sprite } from './types.js' */
/** @typedef {{ sprite: Sprite, depth: number, plane: Plane }} Scenery */
/** @typedef {{ factor: Pair, slide: Pair, scenery: Buckets<Scenery> }} Plane All that scrolls at one speed */

/** The blend modes that Phaser has with WebGL. @type {Record<string, string>} */
const blendModes = { add: 'ADD', multiply: 'MULTIPLY', screen: 'SCREEN' };

/** All ground is drawn below the negative of this depth, and all overlays above it. */
export const flatDepth = 1e13;

/**
 * Call it in a scene's `preload`. It fetches the export in `folder`; `new Level(scene, key)` then shows it.
 * @param {Phaser.Scene} scene @param {string} key @param {string} folder
 */
export function preload(scene, key, folder) {
  scene.cache.text.add(`${key}/folder`, folder);
  scene.load.json(key, `${folder}/scene.json`);
  scene.load.once(`filecomplete-json-${key}`, () => {
    for (const { image } of /** @type {Bundle} */ (scene.cache.json.get(key)).atlases)
      scene.load.image(`${key}/${image}`, `${folder}/${image}`);
  });
}

/** An exported scene in a Phaser scene. It keeps images only for what is near the main camera. */
export class Level {
  /**
   * @param {Phaser.Scene} scene @param {string} key
   * @param {Record<string, Prefab>} prefabs What makes the game's own objects for things, by their class
   */
  constructor(scene, key, prefabs = {}) {
    this.scene = scene;
    this.key = key;
    /** @type {string} */
    this.folder = scene.cache.text.get(`${key}/folder`) ?? '.';
    this.prefabs = prefabs;
    /** @type {Bundle} */
    this.bundle = scene.cache.json.get(key);
    this.ways = new Walkways(this.bundle);
    this.grid = this.ways.grid;
    this.moves = this.ways.moves;
    this.covers = new Covers(this.ways);
    /** Roofs and upper floors fade over this one; set it to your player. @type {Footing | null} */
    this.viewer = null;
    /** Milliseconds into the animations, and the actors' routes. */
    this.time = 0;
    this.paused = false;
    /** Whether layers with parallax follow the main camera. */
    this.parallax = true;
    /** @type {Map<Walker, Phaser.GameObjects.Image>} */
    this.walkers = new Map();
    /** @type {{ walker: Walker, patrol: Patrol }[]} */
    this.actors = [];
    /** @type {Map<Scenery, Phaser.GameObjects.Image>} */
    this.shown = new Map();
    this.shownSquares = '';
    /** What scrolls with the map. @type {Buckets<Scenery>} */
    this.scenery = new Buckets(512);
    this.layers = new Map(this.bundle.layers.map((layer) => [layer.id, layer]));
    /** By their factors. @type {Map<string, Plane>} */
    this.planes = new Map([['1,1', { factor: [1, 1], slide: [0, 0], scenery: this.scenery }]]);

    /** What is loaded: the bundle, and some of its chunks. @type {Map<Part, Scenery[]>} */
    this.parts = new Map();
    this.partChanges = 0;
    /** @type {Bodies | null} */
    this.bodies = null;
    /** @type {(() => void)[]} */
    this.whenDestroyed = [];
    /** Replace it to get chunks in another way. @type {(entry: ChunkEntry) => Promise<Part>} */
    this.loadChunk = async ({ file }) => (await fetch(`${this.folder}/${file}`)).json();
    /** Undefined unless the level was exported in chunks. @type {ChunkLoader<Part> | undefined} */
    this.chunks = this.bundle.chunks && new ChunkLoader(this.bundle.chunks, {
      load: (entry) => this.loadChunk(entry),
      add: (part) => this.addPart(part),
      remove: (part) => this.removePart(part),
    });
    this.addPart(this.bundle);
    this.things = new Things(this);
    this.things.replace(prefabs);

    scene.events.on('postupdate', this.update, this);
    scene.events.once('shutdown', this.destroy, this);
  }

  /** Takes all of it out of the scene. */
  destroy() {
    this.scene.events.off('postupdate', this.update, this).off('shutdown', this.destroy, this);
    for (const image of [...this.shown.values(), ...this.walkers.values()]) image.destroy();
    for (const thing of this.things.all.values()) thing.object?.destroy();
    for (const undo of this.whenDestroyed.splice(0)) undo();
  }

  /**
   * The depth to give your own character, whose foot is here at ground level.
   * @param {number} x @param {number} y
   */
  depthAt(x, y) {
    return this.ways.depthAt(x, y);
  }

  /**
   * The first prop or shape of that name.
   * @param {string} name
   */
  find(name) {
    return [...this.bundle.props, ...this.bundle.shapes].find((each) => each.name === name);
  }

  /**
   * Adds one of the bundle's characters, and keeps it drawn and sorted.
   * @param {number} character @param {Footing} start
   */
  addWalker(character, start) {
    const walker = new Walker(this.ways, this.bundle.characters[character], start);
    this.walkers.set(walker, this.scene.add.image(0, 0, ...this.textureOf(walker.frame())).setOrigin(0));
    return walker;
  }

  /** Adds the bundle's actors, once. They play their clips, and walk their routes by `time`. */
  addActors() {
    for (const actor of this.bundle.actors.slice(this.actors.length)) {
      const walker = this.addWalker(actor.character, actor.route[0]);
      walker.play(actor.clip);
      this.actors.push({ walker, patrol: new Patrol(actor, this.bundle.grid.stride) });
    }
    return this.actors;
  }

  /** @private @param {Part} part */
  addPart(part) {
    const { ground, pieces, overlays, cells } = part;
    const mostSprites = 2 ** 31;
    let ties = 0;
    this.parts.set(part, [
      ...ground.map((sprite, index) => this.addScenery(sprite, (sprite.index ?? index) - mostSprites - flatDepth)),
      ...overlays.map((sprite, index) => this.addScenery(sprite, flatDepth + (sprite.index ?? index))),
      // Images come and go in any order, so equal depths are told apart by less than the bundle's finest step.
      ...pieces.map((sprite, index) => {
        ties = sprite.tie ?? (sprite.depth === pieces[index - 1]?.depth ? ties + 1 : 0);
        return this.addScenery(sprite, (sprite.depth ?? 0) + ties * 1e-9);
      }),
    ]);
    this.ways.cells.add(cells);
    this.partChanges++;
  }

  /** @private @param {Part} part */
  removePart(part) {
    const gone = new Set(this.parts.get(part));
    /** @type {[number, number, number, number]} */
    const edges = [Infinity, Infinity, -Infinity, -Infinity];
    for (const { sprite } of gone)
      edgesOf(sprite).forEach((edge, side) => (edges[side] = (side < 2 ? Math.min : Math.max)(edges[side], edge)));
    for (const plane of gone.size > 0 ? this.planes.values() : []) plane.scenery.remove(gone, ...edges);
    this.parts.delete(part);
    this.ways.cells.remove(part.cells);
    this.partChanges++;
  }

  /** @private @param {Sprite} sprite @param {number} depth */
  addScenery(sprite, depth) {
    const factor = this.layers.get(sprite.layer)?.parallax ?? [1, 1];
    const plane = this.planes.get(factor.join()) ?? { factor, slide: [0, 0], scenery: new Buckets(512) };
    const scenery = { sprite, depth, plane };
    this.planes.set(factor.join(), plane);
    plane.scenery.add(scenery, ...edgesOf(sprite));
    return scenery;
  }

  /** @private @param {Frame} frame @returns {[string, string]} */
  textureOf({ image, frame }) {
    const texture = this.scene.textures.get(`${this.key}/${image}`);
    const name = frame.join();
    if (!texture.has(name)) texture.add(name, 0, ...frame);
    return [texture.key, name];
  }

  /** @private @param {number} _now @param {number} milliseconds */
  update(_now, milliseconds) {
    const passed = this.paused ? 0 : milliseconds;
    this.time += passed;
    this.showScenery();
    if (this.viewer) this.covers.advance(this.viewer, milliseconds / 1000);
    for (const [{ sprite, plane }, image] of this.shown) {
      if (this.viewer && sprite.cover !== undefined)
        image.setAlpha((sprite.opacity ?? 1) * this.covers.opacityOf(sprite.cover));
      if (plane.scenery !== this.scenery)
        image.setPosition(sprite.at[0] + plane.slide[0], sprite.at[1] + plane.slide[1]);
      if (sprite.animation !== undefined) image.setTexture(...this.textureOf(this.frameOf(sprite.animation)));
    }
    for (const { walker, patrol } of this.actors) Object.assign(walker, patrol.poseAt(this.time / 1000));
    for (const [walker, image] of this.walkers) {
      walker.animate(passed / 1000);
      const frame = walker.frame();
      const [x, y] = walker.foot;
      image.setTexture(...this.textureOf(frame)).setDepth(this.depthAt(x, y));
      if (this.viewer && walker !== this.viewer) image.setAlpha(this.covers.opacityAt(walker));
      image.setPosition(Math.round(x) + frame.offset[0], Math.round(y - walker.elevation) + frame.offset[1]);
    }
  }

  /** @private @param {number} animation */
  frameOf(animation) {
    const frames = this.bundle.animations[animation];
    let left = this.time % frames.reduce((sum, frame) => sum + frame.milliseconds, 0);
    return frames.find((frame) => (left -= frame.milliseconds) < 0) ?? frames[0];
  }

  /** @private */
  showScenery() {
    const { scrollX, scrollY, width, height, zoomX, zoomY } = this.scene.cameras.main;
    const [x, y] = [scrollX + width / 2, scrollY + height / 2];
    const [reachX, reachY] = [width / zoomX / 2 + 128, height / zoomY / 2 + 128];
    const [originX, originY] = this.parallax ? (this.bundle.parallaxOrigin ?? [0, 0]) : [x, y];
    const inView = [...this.planes.values()].map((plane) => {
      const [factorX, factorY] = plane.factor;
      plane.slide = [Math.round((1 - factorX) * (x - originX)), Math.round((1 - factorY) * (y - originY))];
      const [left, top] = [x - plane.slide[0] - reachX, y - plane.slide[1] - reachY];
      const view = [left, top, 2 * reachX, 2 * reachY];
      return { plane, view, keys: plane.scenery.keysIn(left, top, left + 2 * reachX, top + 2 * reachY) };
    });
    const near = this.viewer && this.chunks ? [[...this.viewer.foot.map((pixel) => pixel & ~127), 128, 128]] : [];
    const squares = [this.partChanges, this.things.changes, near, ...inView.map(({ keys }) => keys.join(' '))].join(';');
    if (squares === this.shownSquares) return;
    this.shownSquares = squares;
    this.chunks?.follow([...inView.map(({ view }) => view), ...near]);

    const wanted = new Set(
      inView.flatMap(({ plane, keys }) => keys.flatMap((key) => plane.scenery.squares.get(key) ?? []))
        .filter(({ sprite }) => this.things.isDrawn(sprite.prop)),
    );
    for (const [each, image] of this.shown) {
      if (!wanted.has(each) && this.shown.delete(each)) image.destroy();
    }
    for (const each of wanted) {
      if (this.shown.has(each)) continue;
      const { sprite, depth } = each;
      const image = this.scene.add.image(...sprite.at, ...this.textureOf(sprite));
      image.setBlendMode(blendModes[this.layers.get(sprite.layer)?.blend ?? ''] ?? 'NORMAL');
      image.setScale(...(sprite.scale ?? [1, 1])).setAngle(sprite.rotation ?? 0);
      this.shown.set(each, image.setOrigin(0).setDepth(depth).setAlpha(sprite.opacity ?? 1));
    }
  }
}
