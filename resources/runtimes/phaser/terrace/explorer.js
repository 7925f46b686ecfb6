import { Exploration } from './exploration.js';
import { Sight } from './sight.js';

/** @import { Pair } from './types.js' */
/** @import { Walkways } from './walkways.js' */

/** What is in sight now, and what is remembered. It needs no engine. */
export class Explorer {
  /** @param {Walkways} ways */
  constructor({ bundle, grid, cells }) {
    this.settings = bundle.sight;
    this.sight = new Sight(grid, cells);
    this.explored = new Exploration(bundle.explored);
    this.visible = new Exploration();
    /** Differs whenever the viewers, the radius or the eye do. */
    this.lastLook = '';
  }

  /**
   * Looks from these cells. It costs nothing unless they, or the settings, have changed.
   * @param {Pair[]} viewers
   */
  look(viewers) {
    const { radius, eyeHeight } = this.settings;
    const look = [radius, eyeHeight, this.sight.cells.chunks.size, ...viewers].join();
    if (look === this.lastLook) return;
    this.lastLook = look;
    const seen = viewers.flatMap((viewer) => this.sight.visibleFrom(...viewer, radius, eyeHeight));
    this.visible = new Exploration();
    this.visible.mark(seen);
    this.explored.mark(seen);
  }

  /**
   * 0 for unexplored, 0.5 for remembered, and 1 for in sight.
   * @param {number} column @param {number} row
   */
  stateAt(column, row) {
    return this.visible.contains(column, row) ? 1 : this.explored.contains(column, row) ? 0.5 : 0;
  }
}
