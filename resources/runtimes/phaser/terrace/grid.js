/** @import { CellChunk, GridData, Pair } from './types.js' */

/** @type {Pair[]} */
const sixSides = [[1, 0], [0, 1], [-1, 1], [-1, 0], [0, -1], [1, -1]];
/** @type {Pair[]} */
const fourSides = [[1, 0], [0, 1], [-1, 0], [0, -1]];

/** Where cells lie. Cells are columns and rows, and pixels are the scene's. */
export class Grid {
  /** @param {GridData} data */
  constructor(data) {
    this.data = data;
    this.isHex = data.shape === 'hexagonal';
    this.isDiamond = data.shape === 'isometric' || data.shape === 'staggered';
    this.isStaggered = this.isHex || data.shape === 'staggered';
    this.byRows = data.shifted === 'rows';
    this.even = data.parity === 'even' ? 1 : 0;
  }

  /** @param {number} column @param {number} row */
  contains(column, row) {
    return this.data.endless || (column >= 0 && row >= 0 && column < this.data.columns && row < this.data.rows);
  }

  /**
   * Coordinates in which a shape is the same wherever it lies.
   * @param {number} column @param {number} row @returns {Pair}
   */
  toAxial(column, row) {
    if (this.isHex)
      return this.byRows ? [column - ((row + this.even) >> 1), row] : [column, row - ((column + this.even) >> 1)];
    if (!this.isStaggered) return [column, row];
    const q = this.byRows ? column + ((row + 1 - this.even) >> 1) : row + ((column + 1 - this.even) >> 1);
    return [q, this.byRows ? row - q : q - column];
  }

  /** @param {number} q @param {number} r @returns {Pair} */
  fromAxial(q, r) {
    if (this.isHex) return this.byRows ? [q + ((r + this.even) >> 1), r] : [q, r + ((q + this.even) >> 1)];
    if (!this.isStaggered) return [q, r];
    const line = this.byRows ? q + r : q - r;
    const along = q - ((line + 1 - this.even) >> 1);
    return this.byRows ? [along, line] : [line, along];
  }

  /**
   * The cells that share an edge with one, clockwise.
   * @param {number} column @param {number} row
   */
  neighbours(column, row) {
    const [q, r] = this.toAxial(column, row);
    return (this.isHex ? sixSides : fourSides).map(([dq, dr]) => this.fromAxial(q + dq, r + dr));
  }

  /**
   * The middle of a cell, at ground level.
   * @param {number} column @param {number} row
   */
  cellToPixel(column, row) {
    const [q, r] = this.toAxial(column, row);
    const x = this.isHex && this.byRows ? q + r / 2 : q;
    const y = this.isHex && !this.byRows ? r + q / 2 : r;
    return this.groundToPixel(x + 0.5, y + 0.5);
  }

  /** @param {number} x @param {number} y @returns {Pair} */
  pixelToCell(x, y) {
    if (!this.isStaggered) {
      const ground = this.pixelToGround(x, y);
      return [Math.floor(ground[0]), Math.floor(ground[1])];
    }
    // Measured as if the rows were the shifted lines.
    const [across, along] = this.byRows ? [x, y] : [y, x];
    const width = this.data.cellSize[this.byRows ? 0 : 1];
    const pitch = this.data.step[this.byRows ? 1 : 0];
    const tip = this.data.cellSize[this.byRows ? 1 : 0] - pitch;
    const inLine = (/** @type {number} */ line) => across - ((line & 1) !== this.even ? width / 2 : 0);
    let line = Math.floor(along / pitch);
    const fromMiddle = Math.abs(inLine(line) - Math.floor(inLine(line) / width) * width - width / 2);
    if (along - line * pitch < (tip * fromMiddle) / (width / 2)) line -= 1;
    const place = Math.floor(inLine(line) / width);
    return this.byRows ? [place, line] : [line, place];
  }

  /** @param {number} x @param {number} y @returns {Pair} */
  groundToPixel(x, y) {
    const { origin, step } = this.data;
    const [across, down] = this.isDiamond ? [x - y, x + y - 1] : [x - 0.5, y - 0.5];
    return [origin[0] + across * step[0], origin[1] + down * step[1]];
  }

  /** @param {number} x @param {number} y @returns {Pair} */
  pixelToGround(x, y) {
    const { origin, step } = this.data;
    const across = (x - origin[0]) / step[0];
    const down = (y - origin[1]) / step[1];
    return this.isDiamond ? [(down + across) / 2 + 0.5, (down - across) / 2 + 0.5] : [across + 0.5, down + 0.5];
  }
}

/** What is known of each cell. */
export class Cells {
  /** @param {CellChunk[]} chunks */
  constructor(chunks) {
    /** @type {Map<string, CellChunk>} */
    this.chunks = new Map();
    this.highestFloor = 0;
    this.add(chunks);
  }

  /** @param {CellChunk[]} chunks */
  add(chunks) {
    for (const chunk of chunks) {
      this.chunks.set(chunk.chunk.join(), chunk);
      this.highestFloor = Math.max(this.highestFloor, ...(chunk.floor ?? []));
    }
  }

  /** @param {CellChunk[]} chunks */
  remove(chunks) {
    for (const { chunk } of chunks) this.chunks.delete(chunk.join());
  }

  /** @param {number} column @param {number} row */
  chunkOf(column, row) {
    return this.chunks.get(`${column >> 5},${row >> 5}`);
  }

  /** @param {'open' | 'floor' | 'ground' | 'top'} fact @param {number} column @param {number} row */
  at(fact, column, row) {
    return this.chunkOf(column, row)?.[fact]?.[(row & 31) * 32 + (column & 31)] ?? 0;
  }

  /**
   * An index into the bundle's `tiles`; -1 for none.
   * @param {number} layer @param {number} column @param {number} row
   */
  tileAt(layer, column, row) {
    return (this.chunkOf(column, row)?.tiles[layer]?.[(row & 31) * 32 + (column & 31)] ?? 0) - 1;
  }
}
