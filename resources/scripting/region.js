// Sets of cells.

import { native } from './native.js';
import { Point, Rect } from './values.js';

/** @param {Any} area A region or a rectangle. @returns {Box[]} */
export function rectsOf(area) {
  return area instanceof Region ? area._rects : [{ x: area.x, y: area.y, width: area.width, height: area.height }];
}

export class Region {
  /** @param {Box[]} rects In bands from the top down. */
  constructor(rects) { this._rects = rects; }
  get rects() { return this._rects.map((box) => new Rect(box)); }
  get boundingRect() {
    const all = this._rects;
    if (all.length === 0) return new Rect({ x: 0, y: 0, width: 0, height: 0 });
    const x = all.reduce((least, box) => Math.min(least, box.x), Infinity);
    const right = all.reduce((most, box) => Math.max(most, box.x + box.width), -Infinity);
    const last = all[all.length - 1];
    return new Rect({ x, y: all[0].y, width: right - x, height: last.y + last.height - all[0].y });
  }
  /** @param {Any} x @param {Any} [y] */
  contains(x, y) {
    const at = y === undefined ? x : { x, y };
    return this._rects.some((box) => at.x >= box.x && at.y >= box.y && at.x < box.x + box.width && at.y < box.y + box.height);
  }
  /** @param {Any} area */
  add(area) { this._rects = native.combineRects('add', this._rects, rectsOf(area)); }
  /** @param {Any} area */
  subtract(area) { this._rects = native.combineRects('subtract', this._rects, rectsOf(area)); }
  /** @param {Any} area */
  intersect(area) { this._rects = native.combineRects('intersect', this._rects, rectsOf(area)); }
  contiguousRegions() {
    /** @param {Box} a @param {Box} b */
    const touch = (a, b) => a.x < b.x + b.width && b.x < a.x + a.width && a.y + a.height === b.y;
    /** @type {Box[][]} */
    let groups = [];
    for (const box of this._rects) {
      const joined = groups.filter((group) => group.some((each) => touch(each, box)));
      groups = groups.filter((group) => !joined.includes(group)).concat([[box].concat(...joined)]);
    }
    return groups.map((group) => new Region(native.combineRects('add', group, [])));
  }
  toString() {
    const box = this.boundingRect;
    return `Region(x = ${box.x}, y = ${box.y}, w = ${box.width}, h = ${box.height})`;
  }
}

export class SelectedArea {
  /** @param {Any} store */
  constructor(store) { this._store = store; }
  get boundingRect() { return this.get().boundingRect; }
  get() { return new Region(native.selectedRects(this._store.slot)); }
  /** @param {Any} area */
  set(area) { native.select(this._store.slot, { rects: rectsOf(area) }); }
  /** @param {Any} area */
  add(area) { this._combine('add', area); }
  /** @param {Any} area */
  subtract(area) { this._combine('subtract', area); }
  /** @param {Any} area */
  intersect(area) { this._combine('intersect', area); }
  /** @param {string} how @param {Any} area */
  _combine(how, area) { this.set(new Region(native.combineRects(how, this.get()._rects, rectsOf(area)))); }
}

export const Geometry = {
  /** With `manhattan`, no step is diagonal. @param {Xy} from @param {Xy} to */
  pointsOnLine(from, to, manhattan = false) {
    const steps = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y));
    const points = [new Point(from.x, from.y)];
    for (let step = 1; step <= steps; ++step) {
      const next = new Point(Math.round(from.x + (to.x - from.x) * step / steps), Math.round(from.y + (to.y - from.y) * step / steps));
      const last = points[points.length - 1];
      if (manhattan && next.x !== last.x && next.y !== last.y) points.push(new Point(next.x, last.y));
      points.push(next);
    }
    return points;
  },
};
