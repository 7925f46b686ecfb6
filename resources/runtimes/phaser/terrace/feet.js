import { Bodies, categoriesOf } from './bodies.js';
import { Fog } from './fog.js';
import { arrivalAt, DoorWatch, storeyAt } from './level-rules.js';
import { Level, preload } from './level.js';

/** @import { Door, Spot } from './level-rules.js' */
/** @import { Pair } from './types.js' */

/**
 * Gives these to an image or a sprite whose position is its foot. It is then sorted, follows the floor's height,
 * collides with its own storey alone if it has a Matter body, and passes through doors.
 */
export class Feet {
  /**
   * @param {Level} level @param {Phaser.GameObjects.Image} image
   * @param {{ isPlayer?: boolean, elevation?: number }} options Only the player uses doors, fades roofs and lifts fog.
   */
  constructor(level, image, { isPlayer = true, elevation = 0 } = {}) {
    this.level = level;
    this.image = image;
    this.isPlayer = isPlayer;
    /** @type {Pair} */
    this.foot = [image.x, image.y];
    this.elevation = elevation;
    this.storey = 0;
    /** @type {Fog | null} */
    this.fog = null;
    /** @private */
    this.lifted = 0;
    /** Null while it is on its way to another map. @private @type {DoorWatch | null} */
    this.doors = null;
    /** What to look for a floor from, once its chunk has come. @private @type {number | null} */
    this.landing = null;
    this.enter(level, this);
    const { events } = level.scene;
    events.on('update', this.update, this);
    image.once('destroy', () => events.off('update', this.update, this));
  }

  /** @private @param {Level} level @param {Spot} spot */
  enter(level, { foot: [x, y], elevation }) {
    if (this.isPlayer && level.viewer !== this) {
      level.viewer = this;
      this.fog = level.bundle.sight.fog ? new Fog(level) : null;
    }
    if (level.scene.matter) level.bodies ??= new Bodies(level);
    this.level = level;
    this.foot = [x, y];
    this.landing = this.elevation = elevation;
    this.image.setPosition(x, y);
    this.doors = new DoorWatch(level.bundle.doors, this);
  }

  /** @private */
  update() {
    const { level, image, doors } = this;
    if (!doors) return;
    this.followFloor();
    image.setDepth(level.depthAt(image.x, image.y));
    const lift = Math.round(this.elevation) / image.scaleY;
    image.displayOriginY += lift - this.lifted;
    this.lifted = lift;
    this.storey = storeyAt(level.bundle.storeys, this.elevation);
    const filter = /** @type {MatterJS.BodyType | null} */ (image.body)?.collisionFilter;
    if (filter) filter.mask = (filter.mask & ~categoriesOf(0xffff)) | categoriesOf(1 << this.storey);
    this.fog?.explorer.look([level.grid.pixelToCell(...this.foot)]);
    const door = doors.entered(this);
    if (door && this.isPlayer && level.things.isThere(door.prop)) this.passThrough(door);
  }

  /** @private */
  followFloor() {
    const { ways, chunks, bundle } = this.level;
    const [x, y] = this.foot;
    this.foot = [this.image.x, this.image.y];
    const [right, down] = [this.foot[0] - x, this.foot[1] - y];
    const cells = Math.hypot(right / bundle.grid.stride[0], down / bundle.grid.stride[1]);
    // Further than this it has been put down, and has not walked.
    if (cells >= 2) this.landing = this.elevation;
    if (this.landing !== null) {
      this.elevation = ways.floorUnder(...this.foot, this.landing, Infinity);
      if (!chunks || (chunks.parts.size > 0 && chunks.isSettled)) this.landing = null;
      return;
    }
    const steps = Math.ceil(cells / 0.1);
    for (let step = 1; step <= steps; step++)
      this.elevation = ways.floorUnder(x + (right * step) / steps, y + (down * step) / steps, this.elevation);
  }

  /** The image emits `door` with the level that it is in afterwards. @private @param {Door} door */
  passThrough(door) {
    const { level, doors } = this;
    const { scene, bundle } = level;
    const arrive = (/** @type {Level} */ next) => {
      this.enter(next, arrivalAt(next.bundle, door.target));
      this.image.emit('door', next);
    };
    if (!door.map || door.map === bundle.name) return arrive(level);
    const key = `terrace/${door.map}`;
    this.doors = null;
    if (!scene.cache.json.has(key)) preload(scene, key, `${level.folder}/${bundle.mapsAt}${door.map}`);
    scene.load.once('complete', () => {
      this.doors = doors;
      if (!scene.cache.json.has(key)) return;
      level.destroy();
      arrive(new Level(scene, key, level.prefabs));
    });
    scene.load.start();
  }
}
