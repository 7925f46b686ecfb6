import type { Bundle, Point, Solid } from './bundle';
import type { Cells } from './cells';
import type { Grid } from './grid';
import { floorAmong, floorUnder, seam } from './walking-rule';

/** Where a walker can go, by the editor's rule. */
export class Walkways {
    private readonly grid: Grid;
    private readonly cells: Cells;
    private readonly walk: Bundle['walk'];
    /** For each whole square of the ground, the solids within reach of it. */
    private readonly squares = new Map<string, Solid[]>();

    constructor(bundle: Bundle, grid: Grid, cells: Cells) {
        this.grid = grid;
        this.cells = cells;
        this.walk = bundle.walk;
        bundle.solids.forEach((solid) => this.add(solid));
    }

    /** The floor on which a walker at `elevation` would stand at `foot`, or null if it can't step there. */
    stepTo(foot: Point, elevation: number): number | null {
        const ground = this.grid.groundAt(foot);
        const near = this.squares.get(ground.map(Math.floor).join()) ?? [];
        return floorAmong(near, this.cells.facts(this.grid.cellAt(foot)), ground, elevation, this.walk);
    }

    /** The floor under a body that physics has moved here from `elevation`. */
    floorUnder(foot: Point, elevation: number): number {
        const ground = this.grid.groundAt(foot);
        const near = this.squares.get(ground.map(Math.floor).join()) ?? [];
        return floorUnder(near, this.cells.facts(this.grid.cellAt(foot)).floor, ground, elevation, this.walk);
    }

    private add(solid: Solid): void {
        const [x, y] = solid.ground;
        const [reachX, reachY] = solid.footprint.map((side) => side / 2 + this.walk.clearance + seam);
        for (let row = Math.floor(y - reachY); row <= y + reachY; row++) {
            for (let column = Math.floor(x - reachX); column <= x + reachX; column++) {
                const key = `${column},${row}`;
                const solids = this.squares.get(key) ?? [];
                solids.push(solid);
                this.squares.set(key, solids);
            }
        }
    }
}
