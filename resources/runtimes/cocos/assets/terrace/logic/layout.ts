import type { Bundle, Part, Piece, Point, SceneSprite } from './bundle';
import { countBehind } from './depth';

/** Every sprite is anchored at its top-left corner, so that art of an odd size stays on whole pixels. */
export const ANCHOR: Point = [0, 1];

/** The z of all pieces lies between 0 and this, well short of a Canvas's camera at 1000. */
export const Z_SPAN = 400;

/**
 * Pixels by which the ground and the overlays are moved. At scales such as 1.5 and 0.75 the middles of screen pixels
 * would otherwise fall exactly between two texels, where neighbouring tiles round apart and leave a pinhole.
 */
export const NUDGE = 0.11;

/** A sprite, and its node's position in Cocos's axes: y up, and z towards the camera. */
export interface Placement<Kind extends SceneSprite = SceneSprite> {
    sprite: Kind;
    x: number;
    y: number;
    z: number;
}

/** Four passes, drawn in this order, and each in list order. */
export interface Layout {
    ground: Placement[];
    /** Tests and writes depth; grouped by atlas. Empty without a depth buffer. */
    hard: Placement<Piece>[];
    /** By rising depth; walkers go among these. With a depth buffer, the translucent pieces, which only test it. */
    sorted: Placement<Piece>[];
    overlays: Placement[];
}

/** Turns scene pixels into Cocos's axes, and back. */
export function flipped([x, y]: Point): Point {
    return [x, 0 - y];
}

/** Of the bundle itself, or of one of its chunks. In a scene of chunks, `rankPieces` gives z its final value. */
export function layOut(bundle: Bundle, part: Part = bundle): Layout {
    const pieces = part.pieces.map((piece, rank) => placed(piece, zOfRank(bundle, rank)));
    const isHard = ({ sprite }: Placement): boolean => bundle.options.depthBuffer && !sprite.translucent;
    const pages = new Map(bundle.atlases.map(({ image }, page) => [image, page]));
    const pageOf = ({ sprite }: Placement): number => pages.get(sprite.image) ?? 0;
    return {
        ground: part.ground.map((sprite) => placed(sprite, 0)),
        hard: pieces.filter(isHard).sort((a, b) => pageOf(a) - pageOf(b) || a.z - b.z),
        sorted: pieces.filter((piece) => !isHard(piece)),
        overlays: part.overlays.map((sprite) => placed(sprite, 0)),
    };
}

/** Spreads the z of the pieces that are loaded, and gives the bundle as `walkerZ` then needs it. */
export function rankPieces(bundle: Bundle, pieces: readonly Placement<Piece>[]): Bundle {
    const inOrder = pieces.slice().sort((a, b) => (a.sprite.index ?? 0) - (b.sprite.index ?? 0));
    const loaded = { ...bundle, pieces: inOrder.map(({ sprite }) => sprite) };
    inOrder.forEach((piece, rank) => (piece.z = zOfRank(loaded, rank)));
    return loaded;
}

/** The z of a walker at a depth: midway between the pieces behind it and those in front. */
export function walkerZ(bundle: Bundle, depth: number): number {
    return zOfRank(bundle, countBehind(bundle.pieces, depth) - 0.5);
}

/** Ranks, unlike depths, never tie and are evenly spread, which makes the most of the buffer's bits. */
function zOfRank({ options, pieces }: Bundle, rank: number): number {
    return options.depthBuffer ? (Z_SPAN * (rank + 1)) / (pieces.length + 1) : 0;
}

function placed<Kind extends SceneSprite>(sprite: Kind, z: number): Placement<Kind> {
    const [x, y] = flipped(sprite.at);
    return { sprite, x, y, z };
}
