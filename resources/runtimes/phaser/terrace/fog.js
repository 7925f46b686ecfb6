import { Explorer } from './explorer.js';
import { flatDepth } from './level.js';

/** @import { Level } from './level.js' */
/** @import { Box } from './types.js' */

const fogBlock = 8; // The sheet moves by this many samples, and reaches as far beyond the view.
const mostFogSamples = 200; // Along the view's longer side.
const linearFilter = 0; // Phaser.Textures.FilterMode.LINEAR; imported as a module, Phaser 4 sets no global.
let fogsMade = 0;

/**
 * Averages each value with its neighbours `stride` away.
 * @param {Float32Array} values @param {number} stride
 */
function soften(values, stride) {
  const sharp = values.slice();
  for (let i = stride; i + stride < values.length; i++)
    values[i] = (sharp[i - stride] + sharp[i] + sharp[i + stride]) / 3;
}

/** Covers what its `explorer` doesn't see: a small picture, stretched smoothly over the main camera's view. */
export class Fog {
  /** @param {Level} level */
  constructor(level) {
    const { scene } = level;
    this.level = level;
    this.explorer = new Explorer(level.ways);
    this.visible = true;
    const key = `${level.key}/fog${fogsMade++}`;
    this.texture = /** @type {Phaser.Textures.CanvasTexture} */ (scene.textures.createCanvas(key, 1, 1));
    this.image = scene.add.image(0, 0, key).setOrigin(0).setDepth(2 * flatDepth);
    this.painted = '';

    scene.events.on('postupdate', this.update, this);
    level.whenDestroyed.push(() => {
      scene.events.off('postupdate', this.update, this);
      this.image.destroy();
      scene.textures.remove(key);
    });
  }

  get highestFloor() {
    return this.level.ways.cells.highestFloor;
  }

  /** @private */
  update() {
    this.image.setVisible(this.visible);
    if (!this.visible) return;
    const { scrollX, scrollY, width, height, zoomX, zoomY } = this.level.scene.cameras.main;
    const seen = [width / zoomX, height / zoomY];
    const { cellSize } = this.level.grid.data;
    const side = Math.ceil(Math.max(Math.min(...cellSize) / 4, Math.max(...seen) / mostFogSamples));
    // Samples lie on a lattice of the scene, so that the fog doesn't shimmer as the camera moves.
    const [left, top] = [scrollX + (width - seen[0]) / 2, scrollY + (height - seen[1]) / 2]
      .map((pixel) => (Math.floor(pixel / side / fogBlock) - 1) * fogBlock);
    const [columns, rows] = seen.map((pixels) => Math.ceil(pixels / side) + 3 * fogBlock);

    const { lastLook, explored, settings } = this.explorer;
    const wanted = [left, top, columns, rows, side, explored.count, settings.fogColour, settings.fogDensity, lastLook];
    wanted.push(this.highestFloor);
    if (wanted.join() === this.painted) return;
    this.painted = wanted.join();
    this.paint(this.statesIn([left, top, columns, rows], side), columns, rows);
    this.image.setTexture(this.texture.key).setPosition(left * side, top * side).setScale(side);
  }

  /** @private @param {Box} samples @param {number} side */
  statesIn([left, top, columns, rows], side) {
    const states = new Float32Array(columns * rows).map((_, index) => {
      const [x, y] = [left + (index % columns), top + Math.floor(index / columns)];
      return this.explorer.stateAt(...this.roughlySeenCell((x + 0.5) * side, (y + 0.5) * side));
    });
    for (const stride of [1, columns, 1, columns]) soften(states, stride);
    return states;
  }

  /** @private @param {number} x @param {number} y */
  roughlySeenCell(x, y) {
    const { grid, cells } = this.level.ways;
    for (let height = this.highestFloor; height > 0; height -= Math.max(8, this.highestFloor >> 3)) {
      const cell = grid.pixelToCell(x, y + height);
      if (cells.at('floor', ...cell) >= height) return cell;
    }
    return grid.pixelToCell(x, y);
  }

  /** @private @param {Float32Array} states @param {number} columns @param {number} rows */
  paint(states, columns, rows) {
    const { fogColour, fogDensity } = this.explorer.settings;
    const rgb = parseInt(fogColour.slice(-6), 16);
    const picture = new ImageData(columns, rows);
    states.forEach((state, index) =>
      picture.data.set([rgb >> 16, (rgb >> 8) & 255, rgb & 255, (1 - state) * fogDensity * 255], index * 4));
    this.texture.setSize(columns, rows);
    this.texture.context.putImageData(picture, 0, 0);
    // Under `pixelArt`, each upload makes the texture blocky again.
    this.texture.refresh().setFilter(linearFilter);
  }
}
