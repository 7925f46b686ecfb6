/** @import { Footing } from './types.js' */
/** @import { Walkways } from './walkways.js' */
/**
 * @typedef {{ x: number, y: number, elevation: number, cost: number, left: number, from: PathNode | null }} PathNode
 */

const longestStep = 0.125; // Cells along an axis, so that no fence is jumped and no slope is too steep.
const nearEnough = 0.75; // Of the spacing.
const mostSpots = 20000;

/**
 * The floor at the end of a straight walk over the ground; null if something is in the way.
 * @param {Walkways} ways @param {PathNode} from @param {number} x @param {number} y
 */
function walkStraight(ways, from, x, y) {
  const [dx, dy] = [x - from.x, y - from.y];
  const steps = Math.ceil(Math.max(Math.abs(dx), Math.abs(dy)) / longestStep);
  /** @type {number | null} */
  let floor = from.elevation;
  for (let step = 1; step <= steps && floor !== null; step++)
    floor = ways.stepTo(...ways.grid.groundToPixel(from.x + (dx * step) / steps, from.y + (dy * step) / steps), floor);
  return floor;
}

/**
 * Tries spots that are `spacing` cells apart, the middles of the cells among them, and gives the nearest to the goal.
 * @param {Walkways} ways @param {Footing} start @param {Footing} goal @param {number} spacing @param {number} budget
 */
function searchLattice(ways, start, goal, spacing, budget) {
  const origin = ways.grid.pixelToGround(...start.foot);
  const target = ways.grid.pixelToGround(...goal.foot);
  const stepHeight = Math.max(ways.bundle.walk.stepHeight, 1);
  const leftFrom = (/** @type {number} */ x, /** @type {number} */ y, /** @type {number} */ elevation) =>
    Math.hypot(target[0] - x, target[1] - y, Math.max(0, Math.abs(goal.elevation - elevation) / stepHeight - 0.5) / 2);

  /** @type {PathNode} */
  let nearest = {
    x: origin[0], y: origin[1], elevation: start.elevation, cost: 0,
    left: leftFrom(...origin, start.elevation), from: null,
  };
  const waiting = [nearest]; // The most promising last.
  const done = new Set();
  for (let node; done.size < budget && nearest.left > nearEnough * spacing && (node = waiting.pop()); ) {
    if (done.size === done.add(`${node.x},${node.y},${node.elevation}`).size) continue;
    if (node.left < nearest.left) nearest = node;
    for (const [dx, dy] of [[1, 0], [0, 1], [-1, 0], [0, -1], [1, 1], [-1, 1], [-1, -1], [1, -1]]) {
      const [x, y] = [(Math.round(node.x / spacing) + dx) * spacing, (Math.round(node.y / spacing) + dy) * spacing];
      if (done.has(`${x},${y},${node.elevation}`)) continue;
      const elevation = walkStraight(ways, node, x, y);
      if (elevation === null || done.has(`${x},${y},${elevation}`)) continue;
      const cost = node.cost + Math.hypot(x - node.x, y - node.y);
      const next = { x, y, elevation, cost, left: leftFrom(x, y, elevation), from: node };
      let place = waiting.length;
      while (place > 0 && waiting[place - 1].cost + waiting[place - 1].left < cost + next.left) place--;
      waiting.splice(place, 0, next);
    }
  }
  return nearest;
}

/**
 * The spots from one footing to another, by A*; or to the nearest that can be reached.
 * @param {Walkways} ways @param {Footing} start @param {Footing} goal @returns {Footing[]}
 */
export function findPath(ways, start, goal) {
  // Wide strides reach far, and short ones find a narrow door.
  const stride = 0.5;
  const rough = searchLattice(ways, start, goal, stride, mostSpots);
  // Many a click is on a wall or on water, where no search will end.
  const budget = ways.stepTo(...goal.foot, goal.elevation) === null ? mostSpots / 10 : mostSpots;
  const fine = rough.left > nearEnough * stride ? searchLattice(ways, start, goal, longestStep, budget) : rough;
  const path = [];
  for (let node = fine.left < rough.left ? fine : rough; node.from; node = node.from)
    path.unshift({ foot: ways.grid.groundToPixel(node.x, node.y), elevation: node.elevation });
  return path;
}
