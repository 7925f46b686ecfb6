// Terrains, ranges and paths from cell to cell, as docs/bundle.md of Terrace spells them out. The Phaser and Cocos
// exports share it.

/**
 * @typedef {readonly [number, number]} Cell Column and row
 * @typedef {{ name: string, set: string, kind: 'cell' | 'way' | 'border', cost?: number, blocked?: boolean,
 *     height?: number }} Terrain
 * @typedef {{ open?: number[], terrain?: number[], cost?: number[], edges?: Record<string, number[]>,
 *     exits?: Record<string, number[]>, fences?: Record<string, number[]> }} MoveChunk
 * @typedef {{ cell: Cell, cost: number, from: Reached | null }} Reached
 */

/** @param {Cell} cell */
function placeInChunk([column, row]) {
  return (row & 31) * 32 + (column & 31);
}

/** Moves on the ground storey. It needs no engine, and knows only the chunks that are loaded. */
export class Moves {
  /**
   * @param {readonly Terrain[]} terrains The bundle's
   * @param {(cell: Cell) => MoveChunk | undefined} chunkOf @param {(cell: Cell) => readonly Cell[]} neighboursOf
   */
  constructor(terrains, chunkOf, neighboursOf) {
    this.terrains = terrains;
    this.chunkOf = chunkOf;
    this.neighboursOf = neighboursOf;
  }

  /** @param {Cell} cell @returns {Terrain | undefined} */
  terrainAt(cell) {
    return this.terrains[(this.chunkOf(cell)?.terrain?.[placeInChunk(cell)] ?? 0) - 1];
  }

  /**
   * The neighbours that a road or a river of this name leads to, or that lie beyond such a border.
   * @param {Cell} cell @param {string} name
   */
  neighboursAcross(cell, name) {
    const edges = this.chunkOf(cell)?.edges ?? {};
    const sides = this.terrains.reduce(
      (all, terrain, index) => all | (terrain.name === name ? (edges[index]?.[placeInChunk(cell)] ?? 0) : 0), 0);
    return this.neighboursOf(cell).filter((_, side) => ((sides >> side) & 1) !== 0);
  }

  /** The cost of a step to each neighbour; -1 where it can't be made. @param {Cell} cell @returns {number[]} */
  stepCosts(cell) {
    return this.chunkOf(cell)?.exits?.[placeInChunk(cell)] ?? this.neighboursOf(cell).map((next) => {
      const chunk = this.chunkOf(next);
      return chunk?.open?.[placeInChunk(next)] ? (chunk.cost?.[placeInChunk(next)] ?? 1) : -1;
    });
  }

  /**
   * The cells that can be reached for at most `budget`, the cheapest first. The search ends early at `goal`.
   * @param {Cell} start @param {number} budget @param {Cell} [goal] @returns {Reached[]}
   */
  range(start, budget, goal) {
    /** @type {Map<string, Reached>} */
    const reached = new Map();
    /** The cheapest last. @type {Reached[]} */
    const waiting = [{ cell: start, cost: 0, from: null }];
    for (let here = waiting.pop(); here && !reached.has(String(goal)); here = waiting.pop()) {
      if (reached.has(String(here.cell))) continue;
      reached.set(String(here.cell), here);
      const costs = this.stepCosts(here.cell);
      const around = this.neighboursOf(here.cell);
      for (let side = 0; side < around.length; side++) {
        const cost = here.cost + costs[side];
        if (costs[side] < 0 || cost > budget + 1e-9 || reached.has(String(around[side]))) continue;
        let [low, high] = [0, waiting.length];
        while (low < high) {
          const middle = (low + high) >> 1;
          if (waiting[middle].cost > cost) low = middle + 1;
          else high = middle;
        }
        waiting.splice(low, 0, { cell: around[side], cost, from: here });
      }
    }
    return Array.from(reached.values());
  }

  /**
   * The cheapest way, with both of its ends; empty if there is none within `budget`.
   * @param {Cell} start @param {Cell} goal @returns {Reached[]}
   */
  path(start, goal, budget = Infinity) {
    /** @type {Reached[]} */
    const way = [];
    const end = this.range(start, budget, goal).pop();
    for (let step = end && String(end.cell) === String(goal) ? end : null; step; step = step.from) way.push(step);
    return way.reverse();
  }
}
