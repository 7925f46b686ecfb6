// The rule by which walkers step, as Terrace's docs/bundle.md spells it out. The Phaser and Cocos exports share it.

/**
 * @typedef {{ ground: readonly number[], footprint: readonly number[] }} Area Its middle and its size, in cells
 * @typedef {Area & { bottom: number, top: number, walkable?: boolean, rises?: string, cover?: number }} Solid
 * @typedef {{ stepHeight: number, height: number, clearance: number }} WalkRule
 */

/** Cells. No gap opens between two floors that meet. */
export const seam = 0.001;

/**
 * Cells from a point of the ground to an area, along one axis; negative inside.
 * @param {Area} area @param {readonly number[]} ground @param {number} axis
 */
function outside(area, ground, axis) {
  return Math.abs(ground[axis] - area.ground[axis]) - area.footprint[axis] / 2;
}

/** The axis along which a wedge climbs. @param {Solid} solid */
function axisOf(solid) {
  return solid.rises?.[1] === 'x' ? 0 : 1;
}

/** @param {Area} area @param {readonly number[]} ground @param {number} margin */
export function holds(area, ground, margin) {
  return outside(area, ground, 0) <= margin && outside(area, ground, 1) <= margin;
}

/**
 * The height of a solid's top over a point of the ground; beside it, that of its nearest edge.
 * @param {Solid} solid @param {readonly number[]} ground
 */
export function topAt(solid, ground) {
  if (!solid.rises) return solid.top;
  const axis = axisOf(solid);
  const along = solid.footprint[axis] > 0 ? (ground[axis] - solid.ground[axis]) / solid.footprint[axis] : 0;
  const share = 0.5 + (solid.rises[0] === '+' ? along : -along);
  return solid.bottom + (solid.top - solid.bottom) * Math.min(Math.max(share, 0), 1);
}

/**
 * The top of the walkable wedges under a walker, and the pixels that they add to its step.
 * @param {Solid[]} solids @param {readonly number[]} ground @param {number} elevation @param {WalkRule} walk
 */
function slopeAt(solids, ground, elevation, { stepHeight, clearance }) {
  const slope = { give: 0, top: -Infinity };
  for (const solid of solids) {
    if (!solid.walkable || !solid.rises) continue;
    const axis = axisOf(solid);
    const give = ((solid.top - solid.bottom) * clearance) / Math.max(solid.footprint[axis], clearance);
    const top = topAt(solid, ground);
    const isOver = outside(solid, ground, axis) <= clearance && outside(solid, ground, 1 - axis) <= seam;
    if (isOver && Math.abs(top - elevation) <= stepHeight + give) {
      slope.give = Math.max(slope.give, give);
      slope.top = Math.max(slope.top, top);
    }
  }
  return slope;
}

/**
 * The floor that a walker at `elevation` steps to at a point of the ground; null if it can't.
 * @param {Solid[]} solids Those near the point
 * @param {{ floor: number, open: boolean }} cell
 * @param {readonly number[]} ground @param {number} elevation @param {WalkRule} walk @returns {number | null}
 */
export function floorAmong(solids, cell, ground, elevation, walk) {
  const slope = slopeAt(solids, ground, elevation, walk);
  const reach = walk.stepHeight + slope.give;
  let { floor } = cell;
  let open = cell.open && floor <= elevation + reach;
  for (const solid of solids) {
    const top = topAt(solid, ground);
    if (solid.walkable && top >= floor && top <= elevation + reach && holds(solid, ground, seam)) {
      floor = top;
      open = true;
    }
  }
  if (!open || floor < elevation - reach) floor = slope.top;
  const blocks = (/** @type {Solid} */ solid) =>
    topAt(solid, ground) > floor + slope.give + walk.stepHeight / (solid.walkable || slope.give > 0 ? 1 : 2) &&
    solid.bottom < floor + walk.height &&
    holds(solid, ground, walk.clearance);
  return floor === -Infinity || solids.some(blocks) ? null : floor;
}

/**
 * The floor under a body that physics has moved here from `elevation`, whatever is in its way. Where none is within a
 * step, it is the nearest within a walker's height or `leap` pixels, or else `elevation` itself.
 * @param {Solid[]} solids Those near the point
 * @param {number} cellFloor @param {readonly number[]} ground @param {number} elevation @param {WalkRule} walk
 */
export function floorUnder(solids, cellFloor, ground, elevation, walk, leap = 0) {
  const slope = slopeAt(solids, ground, elevation, walk);
  const tops = solids.filter((solid) => solid.walkable && holds(solid, ground, seam)).map((solid) => topAt(solid, ground));
  const away = (/** @type {number} */ floor) => Math.abs(floor - elevation);
  const floors = [cellFloor, slope.top, ...tops].sort((a, b) => away(a) - away(b));
  const inReach = floors.filter((floor) => away(floor) <= walk.stepHeight + slope.give);
  if (inReach.length > 0) return Math.max(...inReach);
  return away(floors[0]) <= Math.max(leap, walk.height) ? floors[0] : elevation;
}
