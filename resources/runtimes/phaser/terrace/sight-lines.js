/** @import { Pair } from './types.js' */
/** @typedef {{ q: number, r: number, enters: number, leaves: number }} Crossing A cell, and shares of the line. */

// A cell is where, for each of these weights, `|weight . (point - middle)|` is below 1.
const hexBands = [[1, -1], [1, 2], [2, 1]];
const squareBands = [[2, 0], [0, 2]];
const hair = 1e-7;

/** @param {Pair} cell @param {Pair} start @param {Pair} along @param {number[][]} bands @returns {Crossing[]} */
function crossingOf([q, r], start, along, bands) {
  let [enters, leaves] = [0, 1];
  for (const [x, y] of bands) {
    const first = x * (start[0] - q) + y * (start[1] - r);
    const change = x * along[0] + y * along[1];
    if (change === 0 && Math.abs(first) >= 1) return [];
    if (change === 0) continue;
    enters = Math.max(enters, Math.min((-1 - first) / change, (1 - first) / change));
    leaves = Math.min(leaves, Math.max((-1 - first) / change, (1 - first) / change));
  }
  return enters < leaves ? [{ q, r, enters, leaves }] : [];
}

/**
 * The cells between the axial origin and an offset, in order: for the line slid a hair to one side, and to the other.
 * @param {boolean} hexes @param {number} q @param {number} r @returns {Crossing[][]}
 */
export function sightLine(hexes, q, r) {
  const aside = hexes ? [q + 2 * r, -2 * q - r] : [r, -q];
  const length = Math.max(Math.abs(q), Math.abs(r));
  // Along the longer axis, each column holds only a few cells that are near enough.
  /** @type {Pair[]} */
  const near = [];
  for (let step = 0; length > 0 && step <= length; step++) {
    const [x, y] = [q, r].map((whole) => Math.floor(whole * (step / length) + 0.5));
    for (let off = -2; off <= 2; off++) near.push(Math.abs(q) === length ? [x, y + off] : [x + off, y]);
  }
  const between = near.filter(([x, y]) => (x !== 0 || y !== 0) && (x !== q || y !== r));
  const bands = hexes ? hexBands : squareBands;
  return [hair, -hair].map((slide) =>
    between.flatMap((cell) => crossingOf(cell, [aside[0] * slide, aside[1] * slide], [q, r], bands))
      .sort((a, b) => a.enters - b.enters));
}
