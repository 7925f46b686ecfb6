import type { Box } from './bundle';
import type { Placement } from './layout';
import { edgesOf } from './level-rules';

const SIDE = 256;

/** Finds sprites by the squares of the scene that they touch. */
export class Squares<Item extends Placement> {
    private readonly squares = new Map<string, Set<Item>>();

    /** Two views with the same keys hold the same sprites. */
    static keysOf([x, y, width, height]: Box): string[] {
        const keys: string[] = [];
        for (let row = Math.floor(y / SIDE); row * SIDE <= y + height; row++) {
            for (let column = Math.floor(x / SIDE); column * SIDE <= x + width; column++) {
                keys.push(`${column},${row}`);
            }
        }
        return keys;
    }

    add(item: Item): void {
        for (const key of keysOfItem(item)) {
            this.squares.set(key, (this.squares.get(key) ?? new Set<Item>()).add(item));
        }
    }

    remove(item: Item): void {
        for (const key of keysOfItem(item)) {
            if (this.squares.get(key)?.delete(item) && this.squares.get(key)?.size === 0) {
                this.squares.delete(key);
            }
        }
    }

    within(keys: readonly string[]): Set<Item> {
        const found = new Set<Item>();
        keys.forEach((key) => this.squares.get(key)?.forEach((item) => found.add(item)));
        return found;
    }
}

function keysOfItem({ sprite }: Placement): string[] {
    const [left, top, right, bottom] = edgesOf(sprite);
    return Squares.keysOf([left, top, right - left, bottom - top]);
}
