import { _decorator, Component, ERigidBody2DType, PolygonCollider2D, RigidBody2D, Vec2 } from 'cc';
import type { Node } from 'cc';
import type { Level } from './engine/level';
import { addNode } from './engine/nodes';
import { storeyAt } from './logic/level-rules';
import type { Barrier } from './logic/level-rules';
import { TerraceScene } from './TerraceScene';
import { TerraceWalker } from './TerraceWalker';

const { ccclass, disallowMultiple, menu, property, requireComponent } = _decorator;

/**
 * Makes static 2D colliders of the barriers of one storey. It goes beside the TerraceScene, and needs the engine's
 * 2D physics.
 */
@ccclass('TerraceColliders')
@menu('Terrace/Colliders')
@requireComponent(TerraceScene)
@disallowMultiple
export class TerraceColliders extends Component {
    @property({ type: TerraceWalker, tooltip: "It follows the floor's height, and the colliders are its storey's" })
    walker: TerraceWalker | null = null;

    private level: Level | null = null;
    private holder: Node | null = null;
    private readonly bodies = new Map<Barrier, Node>();
    private madeFor = '';

    protected start(): void {
        this.getComponent(TerraceScene)?.onEachBuild((level) => {
            this.level = level;
            this.holder = addNode(level.root, 'Colliders');
            this.bodies.clear();
            this.madeFor = '';
        });
    }

    protected update(): void {
        const { level, holder, walker } = this;
        if (!level || !holder?.isValid) {
            return;
        }
        if (walker?.node.parent === level.sorted) {
            const floor = level.walkways.floorUnder(walker.foot, walker.elevation);
            if (floor !== walker.elevation) {
                walker.place(walker.foot, floor);
            }
        }
        // A walker's node is where its foot is drawn, so the barriers rise with it.
        const elevation = walker?.elevation ?? 0;
        if (holder.position.y !== elevation) {
            holder.setPosition(0, elevation, 0);
        }
        const storey = storeyAt(level.bundle.storeys, elevation);
        if (this.madeFor !== `${level.changes} ${storey}`) {
            this.madeFor = `${level.changes} ${storey}`;
            this.rebuild(level, holder, storey);
        }
    }

    private rebuild(level: Level, holder: Node, storey: number): void {
        const wanted = new Set<Barrier>();
        level.parts.forEach((_layout, { barriers }) =>
            barriers.filter(({ storeys, prop }) => storeys & (1 << storey) && level.isThere(prop)).forEach((each) => wanted.add(each)),
        );
        this.bodies.forEach((node, barrier) => {
            if (!wanted.delete(barrier)) {
                node.destroy();
                this.bodies.delete(barrier);
            }
        });
        wanted.forEach((barrier) => {
            const node = addNode(holder, barrier.prop === undefined ? 'Barrier' : `Prop ${barrier.prop}`);
            // A collider reads its points when it is enabled.
            node.active = false;
            node.addComponent(RigidBody2D).type = ERigidBody2DType.Static;
            node.addComponent(PolygonCollider2D).points = barrier.points.map(([x, y]) => new Vec2(x, -y)).reverse();
            node.active = true;
            this.bodies.set(barrier, node);
        });
    }
}
