import type { Bundle, Cell, CellChunk, Tile } from './bundle';

const SIDE = 32;

/** Heights are in pixels. */
export interface CellFacts {
    /** Whether it can be walked on. */
    open: boolean;
    /** Where walkers stand. */
    floor: number;
    /** For sight: where an eye stands, and the top of what blocks it. */
    ground: number;
    top: number;
}

/** What each cell holds. One outside the map is closed, flat and empty. */
export class Cells {
    private readonly chunks = new Map<string, CellChunk>();
    private readonly tiles: Tile[];

    constructor(bundle: Bundle) {
        this.tiles = bundle.tiles;
        this.add(bundle.cells);
    }

    add(chunks: readonly CellChunk[]): void {
        chunks.forEach((chunk) => this.chunks.set(chunk.chunk.join(), chunk));
    }

    remove(chunks: readonly CellChunk[]): void {
        chunks.forEach(({ chunk }) => this.chunks.delete(chunk.join()));
    }

    facts(cell: Cell): CellFacts {
        const chunk = this.chunkOf(cell);
        const read = (values?: number[]): number => values?.[indexOf(cell)] ?? 0;
        return {
            open: read(chunk?.open) !== 0,
            floor: read(chunk?.floor),
            ground: read(chunk?.ground),
            top: read(chunk?.top),
        };
    }

    tile(cell: Cell, layerId: number): Tile | undefined {
        const entry = this.chunkOf(cell)?.tiles?.[layerId]?.[indexOf(cell)];
        return entry ? this.tiles[entry - 1] : undefined;
    }

    chunkOf([column, row]: Cell): CellChunk | undefined {
        return this.chunks.get(`${Math.floor(column / SIDE)},${Math.floor(row / SIDE)}`);
    }
}

function indexOf([column, row]: Cell): number {
    return (row & (SIDE - 1)) * SIDE + (column & (SIDE - 1));
}
