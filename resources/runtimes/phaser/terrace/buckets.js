/**
 * Finds items by the squares of a plane that they touch.
 * @template Item
 */
export class Buckets {
  /** @param {number} side */
  constructor(side) {
    this.side = side;
    /** @type {Map<string, Item[]>} */
    this.squares = new Map();
  }

  /** @param {number} left @param {number} top @param {number} right @param {number} bottom */
  keysIn(left, top, right, bottom) {
    const keys = [];
    for (let y = Math.floor(top / this.side); y * this.side <= bottom; y++) {
      for (let x = Math.floor(left / this.side); x * this.side <= right; x++) keys.push(`${x},${y}`);
    }
    return keys;
  }

  /** @param {Item} item @param {number} left @param {number} top @param {number} right @param {number} bottom */
  add(item, left, top, right, bottom) {
    for (const key of this.keysIn(left, top, right, bottom)) {
      const square = this.squares.get(key);
      if (square) square.push(item);
      else this.squares.set(key, [item]);
    }
  }

  /** @param {Set<Item>} items @param {number} left @param {number} top @param {number} right @param {number} bottom */
  remove(items, left, top, right, bottom) {
    for (const key of this.keysIn(left, top, right, bottom)) {
      const kept = this.squares.get(key)?.filter((item) => !items.has(item)) ?? [];
      if (kept.length > 0) this.squares.set(key, kept);
      else this.squares.delete(key);
    }
  }

  /** @param {number} x @param {number} y */
  near(x, y) {
    return this.squares.get(`${Math.floor(x / this.side)},${Math.floor(y / this.side)}`) ?? [];
  }
}
