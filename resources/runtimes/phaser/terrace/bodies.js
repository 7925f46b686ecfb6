/** @import { Level } from './level.js' */
/** @import { Barrier } from './level-rules.js' */

/** The collision categories of some storeys: 1 for the ground, and for the others the bits from 16 up. */
export const categoriesOf = (/** @type {number} */ storeys) => (storeys & 1) | ((storeys >> 1) << 16);

/** Keeps a static body in the scene's Matter world for each barrier of a level. */
export class Bodies {
  /** @param {Level} level */
  constructor(level) {
    this.level = level;
    /** @type {Map<Barrier, MatterJS.BodyType>} */
    this.bodies = new Map();
    this.made = '';
    const { events, matter } = level.scene;
    this.update();
    events.on('preupdate', this.update, this);
    level.whenDestroyed.push(() => {
      events.off('preupdate', this.update, this);
      matter.world?.remove([...this.bodies.values()]);
    });
  }

  /** @private */
  update() {
    const { scene: { matter }, parts, partChanges, things } = this.level;
    if (this.made === `${partChanges} ${things.changes}`) return;
    this.made = `${partChanges} ${things.changes}`;
    const wanted = new Set([...parts.keys()].flatMap(({ barriers }) => barriers).filter(({ prop }) => things.isThere(prop)));
    for (const [barrier, body] of this.bodies) {
      if (!wanted.has(barrier) && this.bodies.delete(barrier)) matter.world.remove(body);
    }
    for (const barrier of wanted) {
      if (this.bodies.has(barrier)) continue;
      const corners = barrier.points.map(([x, y]) => ({ x, y }));
      const middle = matter.vertices.centre(corners);
      const collisionFilter = { category: categoriesOf(barrier.storeys) };
      this.bodies.set(barrier, matter.add.fromVertices(middle.x, middle.y, corners, { isStatic: true, collisionFilter }));
    }
  }
}
