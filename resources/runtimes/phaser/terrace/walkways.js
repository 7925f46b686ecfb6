import { Buckets } from './buckets.js';
import { Cells, Grid } from './grid.js';
import { Moves } from './moves.js';
import { floorAmong, floorUnder, holds, seam, topAt } from './walking-rule.js';

/** @import { Bundle, Footing, Solid } from './types.js' */

/** Says where walkers can go, and at what depth they are drawn. It needs no engine. */
export class Walkways {
  /** @param {Bundle} bundle */
  constructor(bundle) {
    this.bundle = bundle;
    this.grid = new Grid(bundle.grid);
    this.cells = new Cells(bundle.cells);
    this.moves = new Moves(
      bundle.terrains ?? [], (cell) => this.cells.chunkOf(...cell), (cell) => this.grid.neighbours(...cell));
    /** @type {Buckets<Solid>} */
    this.solids = new Buckets(2);
    for (const solid of bundle.solids) {
      const [x, y] = solid.ground;
      const [reachX, reachY] = solid.footprint.map((side) => side / 2 + bundle.walk.clearance);
      this.solids.add(solid, x - reachX, y - reachY, x + reachX, y + reachY);
    }
  }

  /**
   * The depth of a walker whose foot is here, at ground level.
   * @param {number} x @param {number} y
   */
  depthAt(x, y) {
    const { perPixelX, perPixelY, base } = this.bundle.actorDepth;
    return perPixelX * x + perPixelY * y + base;
  }

  /**
   * The floor that a walker at `elevation` steps to here; null if it can't.
   * @param {number} x @param {number} y @param {number} elevation
   */
  stepTo(x, y, elevation) {
    const ground = this.grid.pixelToGround(x, y);
    const cell = this.grid.pixelToCell(x, y);
    const facts = { floor: this.cells.at('floor', ...cell), open: this.cells.at('open', ...cell) !== 0 };
    return floorAmong(this.solids.near(...ground), facts, ground, elevation, this.bundle.walk);
  }

  /**
   * The floor under a body that physics has moved here from `elevation`. It looks `leap` pixels up and down for one.
   * @param {number} x @param {number} y @param {number} elevation
   */
  floorUnder(x, y, elevation, leap = 0) {
    const ground = this.grid.pixelToGround(x, y);
    const floor = this.cells.at('floor', ...this.grid.pixelToCell(x, y));
    return floorUnder(this.solids.near(...ground), floor, ground, elevation, this.bundle.walk, leap);
  }

  /**
   * The highest floor that is seen at a pixel: a bridge's deck rather than the road under it.
   * @param {number} x @param {number} y @param {number[]} faded The covers to look through @returns {Footing}
   */
  floorSeenAt(x, y, faded = []) {
    for (let elevation = 1024; elevation > 0; elevation--) {
      const ground = this.grid.pixelToGround(x, y + elevation);
      const isHit = (/** @type {Solid} */ solid) =>
        solid.walkable && holds(solid, ground, seam) && !faded.includes(solid.cover ?? -1) &&
        elevation <= topAt(solid, ground) + 0.5 && elevation > (solid.rises ? solid.bottom : solid.top) - 0.5;
      const tops = this.solids.near(...ground).filter(isHit).map((solid) => topAt(solid, ground));
      if (this.cells.at('floor', ...this.grid.pixelToCell(x, y + elevation)) >= elevation) tops.push(elevation);
      if (tops.length > 0) return { foot: [x, y + elevation], elevation: Math.max(...tops) };
    }
    return { foot: [x, y], elevation: 0 };
  }
}
