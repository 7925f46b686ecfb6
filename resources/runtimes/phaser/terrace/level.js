import { Buckets } from './buckets.js';
import { Covers } from './covers.js';
import { Patrol } from './patrol.js';
import { Walker } from './walker.js';
import { Walkways } from './walkways.js';

/** @import { Bundle, Footing, Frame, Pair, Sprite } from './types.js' */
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
  scene.load.json(key, `${folder}/scene.json`);
  scene.load.once(`filecomplete-json-${key}`, () => {
    for (const { image } of /** @type {Bundle} */ (scene.cache.json.get(key)).atlases)
      scene.load.image(`${key}/${image}`, `${folder}/${image}`);
  });
}

/** An exported scene in a Phaser scene. It keeps images only for what is near the main camera. */
export class Level {
  /** @param {Phaser.Scene} scene @param {string} key */
  constructor(scene, key) {
    this.scene = scene;
    this.key = key;
    /** @type {Bundle} */
    this.bundle = scene.cache.json.get(key);
    this.ways = new Walkways(this.bundle);
    this.grid = this.ways.grid;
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

    const { ground, pieces, overlays } = this.bundle;
    ground.forEach((sprite, index) => this.addScenery(sprite, index - ground.length - flatDepth));
    overlays.forEach((sprite, index) => this.addScenery(sprite, flatDepth + index));
    // Images come and go in any order, so equal depths are told apart by less than the bundle's finest step.
    let ties = 0;
    pieces.forEach((sprite, index) => {
      ties = sprite.depth === pieces[index - 1]?.depth ? ties + 1 : 0;
      this.addScenery(sprite, (sprite.depth ?? 0) + ties * 1e-9);
    });

    scene.events.on('postupdate', this.update, this);
    scene.events.once('shutdown', () => scene.events.off('postupdate', this.update, this));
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

  /** @private @param {Sprite} sprite @param {number} depth */
  addScenery(sprite, depth) {
    const [x, y] = sprite.at;
    const factor = this.layers.get(sprite.layer)?.parallax ?? [1, 1];
    const plane = this.planes.get(factor.join()) ?? { factor, slide: [0, 0], scenery: new Buckets(512) };
    this.planes.set(factor.join(), plane);
    plane.scenery.add({ sprite, depth, plane }, x, y, x + sprite.frame[2], y + sprite.frame[3]);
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
      return { plane, keys: plane.scenery.keysIn(left, top, left + 2 * reachX, top + 2 * reachY) };
    });
    const squares = inView.map(({ keys }) => keys.join(' ')).join(';');
    if (squares === this.shownSquares) return;
    this.shownSquares = squares;

    const wanted = new Set(
      inView.flatMap(({ plane, keys }) => keys.flatMap((key) => plane.scenery.squares.get(key) ?? [])),
    );
    for (const [each, image] of this.shown) {
      if (!wanted.has(each) && this.shown.delete(each)) image.destroy();
    }
    for (const each of wanted) {
      if (this.shown.has(each)) continue;
      const { sprite, depth } = each;
      const image = this.scene.add.image(...sprite.at, ...this.textureOf(sprite));
      image.setBlendMode(blendModes[this.layers.get(sprite.layer)?.blend ?? ''] ?? 'NORMAL');
      this.shown.set(each, image.setOrigin(0).setDepth(depth).setAlpha(sprite.opacity ?? 1));
    }
  }
}
