import { director, UITransform, Vec3, view } from 'cc';
import type { Node } from 'cc';
import type { Box, Bundle, Cell, Part, Piece, Point, Prop, Properties, SceneSprite, Shape } from '../logic/bundle';
import { Cells } from '../logic/cells';
import { walkerDepth } from '../logic/depth';
import { Grid } from '../logic/grid';
import { layOut, NUDGE, rankPieces, walkerZ } from '../logic/layout';
import type { Layout, Placement } from '../logic/layout';
import { ChunkLoader } from '../logic/level-rules';
import { Moves } from '../logic/moves';
import { frameAt } from '../logic/playback';
import { sortAmong } from '../logic/siblings';
import type { AtDepth } from '../logic/siblings';
import { Squares } from '../logic/squares';
import { Walkways } from '../logic/walkways';
import { addNode } from './nodes';
import { Pass } from './pass';
import type { SceneAssets } from './scene-assets';

/** Pixels beyond the view that are drawn too. */
const MARGIN = 64;

/** Something that is kept sorted among the pieces. */
export interface Walker {
    readonly node: Node;
    /** In scene pixels, at ground level. */
    readonly foot: Point;
}

/** A scene that has been built: its nodes and its data. */
export class Level {
    readonly bundle: Bundle;
    readonly assets: SceneAssets;
    readonly grid: Grid;
    readonly cells: Cells;
    readonly walkways: Walkways;
    readonly moves: Moves;
    /** Holds everything; scene pixel (x, y) is at (x, -y) in it. Move it to scroll. */
    readonly root: Node;
    /** The parent of the sorted pieces and the walkers, with the same axes as `root`. */
    readonly sorted: Node;
    /** Each is a child of `sorted`. */
    readonly walkers = new Set<Walker>();
    /** What is loaded: the bundle, and some of its chunks. */
    readonly parts = new Map<Part, Layout>();
    /** Rises whenever a chunk comes or goes, or a prop is hidden or shown. */
    changes = 0;

    private readonly passes: { ground: Pass<SceneSprite>; hard: Pass<Piece>; sorted: Pass<Piece>; overlays: Pass<SceneSprite> };
    private readonly chunks: ChunkLoader<Part>;
    private readonly ofProps = new Map<number, Placement[]>();
    private readonly hidden = new Set<number>();
    private readonly replaced = new Set<number>();
    /** The bundle with the pieces that are loaded. */
    private ranked: Bundle;
    private pieces: AtDepth[] = [];
    private shownFor = '';
    private milliseconds = 0;

    constructor(parent: Node, bundle: Bundle, assets: SceneAssets) {
        this.bundle = this.ranked = bundle;
        this.assets = assets;
        this.grid = new Grid(bundle.grid);
        this.cells = new Cells(bundle);
        this.walkways = new Walkways(bundle, this.grid, this.cells);
        this.moves = new Moves(
            bundle.terrains ?? [], (cell: Cell) => this.cells.chunkOf(cell), (cell: Cell) => this.grid.neighbours(cell));

        this.root = addNode(parent, 'Level');
        this.root.setSiblingIndex(0);
        this.passes = {
            ground: new Pass(addNode(this.root, 'Ground'), assets, null),
            hard: new Pass(addNode(this.root, 'Hard'), assets, assets.hardMaterial),
            sorted: new Pass(addNode(this.root, 'Sorted'), assets, assets.sortedMaterial),
            overlays: new Pass(addNode(this.root, 'Overlays'), assets, null),
        };
        this.sorted = this.passes.sorted.parent;
        this.passes.ground.parent.setPosition(NUDGE, -NUDGE, 0);
        this.passes.overlays.parent.setPosition(NUDGE, -NUDGE, 0);
        this.add(bundle);
        this.chunks = new ChunkLoader(bundle.chunks ?? [], {
            load: ({ file }) => assets.loadChunk(file),
            add: (part) => this.add(part),
            remove: (part) => this.remove(part),
        });
    }

    get props(): readonly Prop[] {
        return this.bundle.props;
    }

    get shapes(): readonly Shape[] {
        return this.bundle.shapes;
    }

    get properties(): Properties {
        return this.bundle.properties ?? {};
    }

    /** The nodes that show a prop: one for each of its pieces. They last for as long as its chunk is loaded. */
    nodesOf(propId: number): readonly Node[] {
        const own = this.ofProps.get(propId) ?? [];
        const { ground, hard, sorted, overlays } = this.passes;
        this.changes++;
        return ground.pin(own).concat(hard.pin(own), sorted.pin(own), overlays.pin(own));
    }

    /** Hides or shows a prop, with its pieces and its colliders. */
    setThere(propId: number, isThere: boolean): void {
        if (isThere !== this.isThere(propId)) {
            this.hidden[isThere ? 'delete' : 'add'](propId);
            this.changes++;
        }
    }

    isThere(propId: number | undefined): boolean {
        return propId === undefined || !this.hidden.has(propId);
    }

    /** Leaves a prop's pieces out, since a prefab of the game's is drawn in their place. */
    replace(propId: number): void {
        this.replaced.add(propId);
        this.changes++;
    }

    /** Scrolls a scene pixel to the scene's own node, to the nearest whole pixel. */
    centreOn([x, y]: Point): void {
        this.root.setPosition(-Math.round(x), Math.round(y), 0);
    }

    /** The scene pixels that the level's camera sees. */
    view(): Box {
        const camera = director.root?.batcher2D.getFirstRenderCamera(this.root);
        const { width, height } = camera ?? view.getVisibleSize();
        const corners = [[0, 0], [width, 0], [0, height], [width, height]].map(([x, y]) => {
            const point = new Vec3(x, y, 0);
            const world = camera ? camera.screenToWorld(new Vec3(), point) : point;
            return this.root.getComponent(UITransform)?.convertToNodeSpaceAR(world) ?? world;
        });
        const [xs, ys] = [corners.map(({ x }) => x), corners.map(({ y }) => -y)];
        const [left, top] = [Math.min(...xs) - MARGIN, Math.min(...ys) - MARGIN];
        return [left, top, Math.max(...xs) + MARGIN - left, Math.max(...ys) + MARGIN - top];
    }

    /** Gives nodes to the sprites in view, and takes them from the others. */
    cull(): void {
        const seen = this.view();
        const [x, y, width, height] = this.bundle.bounds;
        const [left, top] = [Math.max(seen[0], x), Math.max(seen[1], y)];
        const [right, bottom] = [Math.min(seen[0] + seen[2], x + width), Math.min(seen[1] + seen[3], y + height)];
        const keys = Squares.keysOf([left, top, right - left, bottom - top]);
        const shownFor = `${this.changes} ${keys[0]} ${keys[keys.length - 1]}`;
        if (shownFor === this.shownFor) {
            return;
        }
        this.shownFor = shownFor;
        this.chunks.follow([seen]);
        const isDrawn = ({ prop }: SceneSprite): boolean => this.isThere(prop) && !this.replaced.has(prop ?? 0);
        const { ground, hard, sorted, overlays } = this.passes;
        [ground, hard, sorted, overlays].forEach((pass) => pass.show(keys, isDrawn));
        this.pieces = sorted.shown.map(({ node, placement }) => ({ node, depth: placement.sprite.depth }));
    }

    animate(seconds: number): void {
        this.milliseconds += seconds * 1000;
        const frames = this.bundle.animations.map((each) => this.assets.frameOf(frameAt(each, this.milliseconds)));
        const { ground, hard, sorted, overlays } = this.passes;
        for (const pass of frames.length > 0 ? [ground, hard, sorted, overlays] : []) {
            for (const { placement: { sprite: { animation } }, view: sprite } of pass.shown) {
                if (animation !== undefined && sprite.isValid && sprite.spriteFrame !== frames[animation]) {
                    sprite.spriteFrame = frames[animation];
                }
            }
        }
    }

    /** Gives each walker its z and its place in the tree. */
    sortWalkers(): void {
        const walkers = Array.from(this.walkers)
            .filter(({ node }) => node.parent === this.sorted)
            .map(({ node, foot }) => ({ node, depth: walkerDepth(this.bundle, foot) }));
        for (const { node, depth } of walkers) {
            const z = walkerZ(this.ranked, depth);
            if (node.position.z !== z) {
                node.setPosition(node.position.x, node.position.y, z);
            }
        }
        sortAmong(this.sorted, this.pieces, walkers);
    }

    private add(part: Part): void {
        const layout = layOut(this.bundle, part);
        const inList = ({ index }: SceneSprite, place: number): number => index ?? place;
        const pageOf = ({ image }: Piece): number => this.bundle.atlases.findIndex((atlas) => atlas.image === image);
        this.passes.ground.add(layout.ground, inList);
        this.passes.hard.add(layout.hard, (piece, place) => pageOf(piece) * 2 ** 32 + inList(piece, place));
        this.passes.sorted.add(layout.sorted, inList);
        this.passes.overlays.add(layout.overlays, inList);
        for (const list of [layout.ground, layout.hard, layout.sorted, layout.overlays]) {
            for (const placement of list) {
                const { prop } = placement.sprite;
                if (prop !== undefined) {
                    this.ofProps.set(prop, (this.ofProps.get(prop) ?? []).concat(placement));
                }
            }
        }
        this.cells.add(part.cells);
        this.parts.set(part, layout);
        this.rank();
    }

    private remove(part: Part): void {
        const layout = this.parts.get(part);
        this.passes.ground.remove(layout?.ground ?? []);
        this.passes.hard.remove(layout?.hard ?? []);
        this.passes.sorted.remove(layout?.sorted ?? []);
        this.passes.overlays.remove(layout?.overlays ?? []);
        part.ground.concat(part.pieces, part.overlays).forEach(({ prop }) => this.ofProps.delete(prop ?? 0));
        this.cells.remove(part.cells);
        this.parts.delete(part);
        this.rank();
    }

    private rank(): void {
        if (this.bundle.chunks) {
            let pieces: Placement<Piece>[] = [];
            this.parts.forEach(({ hard, sorted }) => (pieces = pieces.concat(hard, sorted)));
            this.ranked = rankPieces(this.bundle, pieces);
        }
        this.changes++;
    }
}
