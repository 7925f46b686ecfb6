// The parts of a bundle that the runtime reads. Terrace's docs/bundle.md describes them all.

/**
 * @typedef {[number, number]} Pair
 * @typedef {[number, number, number, number]} Box x, y, width, height
 * @typedef {{ image: string, frame: Box }} Frame
 * @typedef {Frame & { at: Pair, depth?: number, opacity?: number, animation?: number, layer: number,
 *     prop?: number, cell?: Pair, cover?: number, scale?: Pair, rotation?: number, index?: number,
 *     tie?: number }} Sprite
 * @typedef {{ shape: string, shifted: string, parity: string, columns: number, rows: number, endless: boolean,
 *     cellSize: Pair, step: Pair, origin: Pair, stride: Pair }} GridData
 * @typedef {import('./moves.js').MoveChunk & { chunk: Pair, floor?: number[], ground?: number[], top?: number[],
 *     tiles: Record<string, number[]> }} CellChunk
 * @typedef {import('./walking-rule.js').Solid} Solid
 * @typedef {{ building: number, bottom: number, areas: import('./walking-rule.js').Area[] }} Cover
 * @typedef {{ name: string, seconds: number, pause: Pair, frames: (Frame & { offset: Pair })[][] }} Clip
 * @typedef {{ name: string, directions: number[], clips: Clip[] }} Character
 * @typedef {import('./level-rules.js').ThingData & { layer: number, foot?: Pair, points?: Pair[],
 *     properties?: Record<string, unknown> }} Prop
 * @typedef {{ id: number, name: string, blend?: string, parallax?: Pair }} Layer
 * @typedef {{ foot: Pair, elevation: number }} Footing
 * @typedef {{ shape: number, character: number, clip: string, degrees: number, speed: number, party?: boolean,
 *     loops?: boolean, sightRadius?: number, movement?: number, route: Footing[] }} Actor
 * @typedef {{ radius: number, eyeHeight: number, viewer: 'player' | 'party' | 'mouse', fog: boolean,
 *     fogDensity: number, fogColour: string }} SightSettings
 * @typedef {Record<string, string>} Masks The base64 of a bit for each cell, by names such as `Chunk_1_-2`
 */

/**
 * @typedef {object} Bundle
 * @property {Box} bounds
 * @property {string} [background]
 * @property {Pair} [parallaxOrigin]
 * @property {GridData} grid
 * @property {Layer[]} layers
 * @property {{ image: string, size: Pair }[]} atlases
 * @property {{ perPixelX: number, perPixelY: number, base: number }} actorDepth
 * @property {{ speed: number, stepHeight: number, height: number, clearance: number, movement?: number }} walk
 * @property {Footing & { character: number, sightRadius?: number, movement?: number }} player
 * @property {Character[]} characters
 * @property {Actor[]} actors
 * @property {SightSettings} sight
 * @property {Masks} explored
 * @property {(Frame & { milliseconds: number })[][]} animations
 * @property {Solid[]} solids
 * @property {Cover[]} [covers]
 * @property {{ opacity: number, seconds: number }} [coverFade]
 * @property {CellChunk[]} cells
 * @property {import('./moves.js').Terrain[]} [terrains]
 * @property {Prop[]} props
 * @property {Prop[]} shapes
 * @property {Sprite[]} ground
 * @property {Sprite[]} pieces
 * @property {Sprite[]} overlays
 * @property {string} name
 * @property {string} mapsAt
 * @property {{ tiltShift?: boolean }} options
 * @property {number[]} storeys
 * @property {import('./level-rules.js').Door[]} doors
 * @property {import('./level-rules.js').Barrier[]} barriers
 * @property {import('./level-rules.js').ChunkEntry[]} [chunks]
 */

/**
 * @typedef {Pick<Bundle, 'ground' | 'pieces' | 'overlays' | 'cells' | 'barriers'>} Part A chunk, or a whole bundle
 */

/** The newest version of the bundle that this runtime reads. */
export const bundleVersion = 1;
