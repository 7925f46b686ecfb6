import { sightLine } from './sight-lines.js';

/** @import { Cells, Grid } from './grid.js' */
/** @import { Crossing } from './sight-lines.js' */
/** @import { Pair } from './types.js' */

const furthestKeptLine = 64;

/** Says which cells are seen from a cell, exactly as the editor does. It needs no engine. */
export class Sight {
  /** @param {Grid} grid @param {Cells} cells */
  constructor(grid, cells) {
    this.grid = grid;
    this.cells = cells;
    /** @type {Map<string, Crossing[][]>} */
    this.lines = new Map();
  }

  /**
   * The cells in sight, in no particular order; none from off the map.
   * @param {number} column @param {number} row @param {number} radius @param {number} eyeHeight @returns {Pair[]}
   */
  visibleFrom(column, row, radius, eyeHeight) {
    const { grid, cells } = this;
    if (!grid.contains(column, row)) return [];
    if (!grid.data.endless) radius = Math.min(radius, grid.data.columns + grid.data.rows);
    const centre = grid.toAxial(column, row);
    const reach = radius + 2;
    /** @type {{ cell: Pair, isOnMap: boolean, eye: number, top: number, fences?: number[] }[]} */
    const around = [];
    for (let r = -reach; r <= reach; r++) {
      for (let q = -reach; q <= reach; q++) {
        const cell = grid.fromAxial(centre[0] + q, centre[1] + r);
        const isOnMap = grid.contains(...cell);
        const top = isOnMap ? cells.at('top', ...cell) : -Infinity;
        const fences = cells.chunkOf(...cell)?.fences?.[(cell[1] & 31) * 32 + (cell[0] & 31)];
        around.push({ cell, isOnMap, eye: cells.at('ground', ...cell) + eyeHeight, top, fences });
      }
    }
    const at = (/** @type {number} */ q, /** @type {number} */ r) => around[(r + reach) * (2 * reach + 1) + q + reach];

    /** @type {Pair[]} */
    const visible = [[column, row]];
    for (const [q, r] of this.halfDisc(radius)) {
      // A line is always followed from its lesser end, so both ends get the very same answer.
      for (const { fromQ, fromR, target } of [
        { fromQ: 0, fromR: 0, target: at(q, r) },
        { fromQ: -q, fromR: -r, target: at(-q, -r) },
      ]) {
        const [fromEye, toEye] = [at(fromQ, fromR).eye, at(fromQ + q, fromR + r).eye];
        const blocks = (/** @type {Crossing} */ crossing) =>
          at(fromQ + crossing.q, fromR + crossing.r).top >
          fromEye + (toEye > fromEye ? crossing.enters : crossing.leaves) * (toEye - fromEye);
        const isFenced = (/** @type {Crossing[]} */ side) =>
          [{ q: 0, r: 0, leaves: side[0]?.enters ?? 0.5 }, ...side].some((last, index) => {
            const { cell, fences } = at(fromQ + last.q, fromR + last.r);
            const next = fences && at(fromQ + (side[index]?.q ?? q), fromR + (side[index]?.r ?? r)).cell;
            const top = next && fences[grid.neighbours(...cell).findIndex((each) => each.join() === next.join())];
            return top !== undefined && top !== -1 && top > fromEye + last.leaves * (toEye - fromEye);
          });
        if (target.isOnMap && this.lineTo(q, r).some((side) => !side.some(blocks) && !isFenced(side)))
          visible.push(target.cell);
      }
    }
    return visible;
  }

  /**
   * The axial offsets within a radius that come after (0, 0). The others are their opposites.
   * @private @param {number} radius
   */
  *halfDisc(radius) {
    for (let q = 0; q <= radius; q++) {
      for (let r = q === 0 ? 1 : -radius; r <= radius; r++) {
        if (this.grid.isHex ? Math.abs(q + r) <= radius : q * q + r * r <= radius * (radius + 1)) yield [q, r];
      }
    }
  }

  /** @private @param {number} q @param {number} r */
  lineTo(q, r) {
    const key = `${q},${r}`;
    const line = this.lines.get(key) ?? sightLine(this.grid.isHex, q, r);
    if (Math.max(q, Math.abs(r)) <= furthestKeptLine) this.lines.set(key, line);
    return line;
  }
}
