import { Buckets } from './buckets.js';
import { holds, seam } from './walking-rule.js';

/** @import { Footing } from './types.js' */
/** @import { Area } from './walking-rule.js' */
/** @import { Walkways } from './walkways.js' */

/** Says how far each roof and upper floor has faded. It needs no engine. */
export class Covers {
  /** @param {Walkways} ways */
  constructor({ bundle, grid }) {
    this.bundle = bundle;
    this.grid = grid;
    this.list = bundle.covers ?? [];
    /** From 0 to 1 for each cover. */
    this.fades = this.list.map(() => 0);
    /** @type {Buckets<Area & { cover: number }>} */
    this.areas = new Buckets(2);
    this.list.forEach(({ areas }, cover) => {
      for (const area of areas) {
        const [x, y] = area.ground;
        const [reachX, reachY] = area.footprint.map((side) => side / 2 + seam);
        this.areas.add({ ...area, cover }, x - reachX, y - reachY, x + reachX, y + reachY);
      }
    });
  }

  /**
   * The covers that fade for a walker: of each building that it is in, all that are above it.
   * @param {Footing} walker
   */
  over(walker) {
    const above = this.at(walker).filter((cover) => this.isAbove(cover, walker));
    const buildings = above.map((cover) => this.list[cover].building);
    return [...this.list.keys()].filter(
      (cover) => buildings.includes(this.list[cover].building) && this.isAbove(cover, walker),
    );
  }

  /**
   * Fades the covers over a walker a little further, and brings the others back.
   * @param {Footing} walker @param {number} seconds
   */
  advance(walker, seconds) {
    const { coverFade } = this.bundle;
    if (!coverFade) return;
    const faded = new Set(this.over(walker));
    const change = seconds / coverFade.seconds;
    this.fades = this.fades.map((fade, cover) =>
      faded.has(cover) ? Math.min(fade + change, 1) : Math.max(fade - change, 0));
  }

  /** The share of their opacity that a cover's pieces have now. @param {number} cover */
  opacityOf(cover) {
    return 1 - this.fades[cover] * (1 - (this.bundle.coverFade?.opacity ?? 1));
  }

  /** The same for a walker, which fades with the floor that it stands on. @param {Footing} walker */
  opacityAt(walker) {
    const under = this.at(walker).filter((cover) => !this.isAbove(cover, walker));
    return Math.min(1, ...under.map((cover) => this.opacityOf(cover)));
  }

  /** @private @param {Footing} walker */
  at({ foot }) {
    const ground = this.grid.pixelToGround(...foot);
    return this.areas.near(...ground).filter((area) => holds(area, ground, seam)).map(({ cover }) => cover);
  }

  /** @private @param {number} cover @param {Footing} walker */
  isAbove(cover, { elevation }) {
    return this.list[cover].bottom >= elevation + this.bundle.walk.height / 2;
  }
}
