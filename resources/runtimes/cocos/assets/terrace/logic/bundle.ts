/** The types of scene.json. Positions are scene pixels: from the top-left of the map, y down. */

import type { Barrier, ChunkEntry, Door, Field } from './level-rules';
import type { MoveChunk, Terrain } from './moves';

export type Point = readonly [x: number, y: number];
export type Cell = readonly [column: number, row: number];
export type Box = readonly [x: number, y: number, width: number, height: number];

export type PropertyValue = string | number | boolean | PropertyValue[] | Properties;
export interface Properties {
    [name: string]: PropertyValue;
}

export interface Described {
    class?: string;
    properties?: Properties;
    fields?: Record<string, Field>;
}

/** A rectangle of an atlas. */
export interface Picture {
    image: string;
    frame: Box;
}

export interface SceneSprite extends Picture {
    /** Its top-left corner. */
    at: Point;
    layer: number;
    prop?: number;
    cell?: Cell;
    opacity?: number;
    translucent?: boolean;
    /** An index into the bundle's `animations`. */
    animation?: number;
    /** With shared pictures: about its top-left corner, and in degrees clockwise. */
    scale?: Point;
    rotation?: number;
    /** In a chunk: its place in the whole scene's list. */
    index?: number;
}

export interface Piece extends SceneSprite {
    /** Larger is nearer. */
    depth: number;
    order: number;
    group?: number;
    region?: number;
}

export interface AnimationFrame extends Picture {
    milliseconds: number;
}

export interface GridData {
    shape: 'isometric' | 'staggered' | 'hexagonal' | 'orthogonal';
    shifted: 'rows' | 'columns';
    parity: 'odd' | 'even';
    columns: number;
    rows: number;
    endless: boolean;
    cellSize: Point;
    step: Point;
    /** The middle of cell (0, 0). */
    origin: Point;
    /** The pixels that one cell of walking covers across the screen, and down it. */
    stride: Point;
}

/** 32 x 32 cells, row by row. An array of zeros is absent. */
export interface CellChunk extends MoveChunk {
    chunk: Point;
    floor?: number[];
    ground?: number[];
    top?: number[];
    tiles?: Record<string, number[] | undefined>;
}

export interface Tile extends Described {
    tileset: string;
    id: number;
}

export interface Layer extends Described {
    id: number;
    name: string;
    kind: string;
    role: string;
    visible: boolean;
    parent?: number;
    floor?: number;
}

export interface Placed extends Described {
    id: number;
    layer: number;
    name?: string;
    group?: number;
    hidden?: boolean;
}

export interface Prop extends Placed {
    /** At ground level. */
    foot: Point;
    elevation?: number;
}

export interface Shape extends Placed {
    shape: string;
    points: Point[];
    text?: string;
}

export interface Collider {
    layer: number;
    prop?: number;
    cell?: Cell;
    shape: string;
    points: Point[];
}

/** A box. `ground`, its middle, and `footprint` are in cells; `bottom` and `top` in pixels. */
export interface Solid {
    ground: Point;
    footprint: Point;
    bottom: number;
    top: number;
    walkable?: boolean;
    /** The way in which the top of a wedge climbs. */
    rises?: '+x' | '-x' | '+y' | '-y';
    prop?: number;
}

export interface ClipFrame extends Picture {
    /** From the foot to the top-left corner. */
    offset: Point;
}

export interface Clip {
    name: string;
    /** Of each frame. */
    seconds: number;
    pause: readonly [least: number, most: number];
    /** For each of the character's directions. */
    frames: ClipFrame[][];
}

export interface Character {
    name: string;
    /** Degrees clockwise from east. */
    directions: number[];
    clips: Clip[];
}

export interface Bundle extends Described {
    format: string;
    version: number;
    bounds: Box;
    background?: string;
    grid: GridData;
    atlases: { image: string; size: Point }[];
    ground: SceneSprite[];
    /** By rising depth. */
    pieces: Piece[];
    overlays: SceneSprite[];
    animations: AnimationFrame[][];
    actorDepth: { perPixelX: number; perPixelY: number; base: number };
    options: { depthBuffer: boolean; alphaCutoff: number };
    cells: CellChunk[];
    tiles: Tile[];
    terrains?: Terrain[];
    layers: Layer[];
    props: Prop[];
    shapes: Shape[];
    colliders: Collider[];
    solids: Solid[];
    groups: { id: number; name: string; parent?: number }[];
    regions: { id: number; name: string; outline: Point[]; baseDepth: number; baseOrder: number }[];
    walk: { speed: number; stepHeight: number; height: number; clearance: number; movement?: number };
    player: { foot: Point; elevation: number; character?: number };
    characters: Character[];
    name: string;
    mapsAt: string;
    storeys: number[];
    doors: Door[];
    barriers: Barrier[];
    chunks?: ChunkEntry[];
}

/** A chunk, or a whole bundle. */
export type Part = Pick<Bundle, 'ground' | 'pieces' | 'overlays' | 'cells' | 'barriers'>;

/** Throws unless the parsed JSON says that it is a bundle of the version these scripts read. */
export function asBundle(json: unknown): Bundle {
    const head = json as Partial<Bundle> | null;
    if (head?.format !== 'terrace-bundle' || head.version !== 1) {
        throw new Error('scene.json is not a Terrace bundle of version 1');
    }
    return head as Bundle;
}
