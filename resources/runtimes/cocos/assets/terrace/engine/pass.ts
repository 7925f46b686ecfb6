import { Color } from 'cc';
import type { Material, Node, Sprite } from 'cc';
import type { SceneSprite } from '../logic/bundle';
import type { Placement } from '../logic/layout';
import { Squares } from '../logic/squares';
import { addSprite } from './nodes';
import type { SceneAssets } from './scene-assets';

/** One of a level's lists of sprites. Only those near the view have nodes. */
export class Pass<Kind extends SceneSprite> {
    /** In drawing order. The game may have destroyed some. */
    shown: { placement: Placement<Kind>; view: Sprite; node: Node }[] = [];

    private readonly squares = new Squares<Placement<Kind>>();
    private readonly ranks = new Map<Placement<Kind>, number>();
    /** Those whose nodes the game has been given, and so may have changed. */
    private readonly pinned = new Set<Placement<Kind>>();
    private readonly undrawn = new WeakSet<Sprite>();

    constructor(
        readonly parent: Node,
        private readonly assets: SceneAssets,
        private readonly material: Material | null,
    ) {}

    add(placements: readonly Placement<Kind>[], rankOf: (sprite: Kind, place: number) => number): void {
        placements.forEach((placement, place) => {
            this.ranks.set(placement, rankOf(placement.sprite, place));
            this.squares.add(placement);
        });
    }

    remove(placements: readonly Placement<Kind>[]): void {
        for (const placement of placements) {
            this.ranks.delete(placement);
            this.squares.remove(placement);
            this.pinned.delete(placement);
        }
    }

    /** The nodes of these sprites, which stay from now on. */
    pin(placements: readonly Placement<SceneSprite>[]): Node[] {
        const own = (placements as Placement<Kind>[]).filter((placement) => this.ranks.has(placement));
        if (own.length === 0) {
            return [];
        }
        own.forEach((placement) => this.pinned.add(placement));
        this.insert(own);
        return this.shown.filter(({ placement }) => own.indexOf(placement) >= 0).map(({ node }) => node);
    }

    /** `keys` are those of the view's squares. */
    show(keys: readonly string[], isDrawn: (sprite: Kind) => boolean): void {
        const inView = this.squares.within(keys);
        this.shown = this.shown.filter(({ placement, view, node }) => {
            const stays = this.pinned.has(placement) || (inView.has(placement) && isDrawn(placement.sprite));
            if (node.isValid && stays) {
                // Only a change is passed on, since the game may have switched a pinned sprite off itself.
                if (this.undrawn.has(view) === isDrawn(placement.sprite)) {
                    view.enabled = isDrawn(placement.sprite);
                    this.undrawn[view.enabled ? 'delete' : 'add'](view);
                }
                node.setPosition(node.position.x, node.position.y, placement.z);
            } else if (node.isValid) {
                node.removeFromParent();
                node.destroy();
            }
            return stays;
        });
        this.insert(Array.from(inView).filter(({ sprite }) => isDrawn(sprite)));
    }

    private insert(wanted: readonly Placement<Kind>[]): void {
        const known = new Set(this.shown.map(({ placement }) => placement));
        const fresh = wanted.filter((placement) => !known.has(placement)).map((placement) => this.make(placement));
        const rankOf = ({ placement }: { placement: Placement<Kind> }): number => this.ranks.get(placement) ?? 0;
        this.shown = this.shown.concat(fresh).sort((a, b) => rankOf(a) - rankOf(b));
        let next: Node | null = null;
        for (let place = this.shown.length - 1; place >= 0; place--) {
            const { placement, node } = this.shown[place];
            if (!known.has(placement)) {
                this.parent.insertChild(node, next ? next.getSiblingIndex() : this.parent.children.length);
            }
            next = node.isValid && node.parent === this.parent ? node : next;
        }
    }

    private make(placement: Placement<Kind>): { placement: Placement<Kind>; view: Sprite; node: Node } {
        const { sprite: data, x, y, z } = placement;
        const name = data.prop === undefined ? `Cell ${data.cell?.join(' ')}` : `Prop ${data.prop}`;
        const view = addSprite(this.parent, name, this.assets.frameOf(data));
        const { node } = view;
        node.removeFromParent();
        node.setPosition(x, y, z);
        node.setScale(data.scale?.[0] ?? 1, data.scale?.[1] ?? 1, 1);
        node.angle = -(data.rotation ?? 0);
        if (this.material) {
            view.customMaterial = this.material;
        }
        if (data.opacity !== undefined) {
            view.color = new Color(255, 255, 255, Math.round(data.opacity * 255));
        }
        return { placement, view, node };
    }
}
