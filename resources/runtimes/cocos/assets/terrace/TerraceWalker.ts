import { _decorator, Component, Label, Sprite, warn } from 'cc';
import type { Level } from './engine/level';
import type { Point } from './logic/bundle';
import { flipped } from './logic/layout';
import { TerraceScene } from './TerraceScene';

const { ccclass, disallowMultiple, menu, property } = _decorator;

/**
 * Keeps its node sorted among a scene's pieces. The node's position is where its foot is drawn: move it in x and y
 * by any means, but leave its z and its parent alone. Once the scene is built, the node is a child of `level.sorted`.
 */
@ccclass('TerraceWalker')
@menu('Terrace/Walker')
@disallowMultiple
export class TerraceWalker extends Component {
    @property({ type: TerraceScene, tooltip: 'If empty, the scene above this node, or else the first there is' })
    scene: TerraceScene | null = null;

    @property({ tooltip: 'How many pixels above the ground the node stands' })
    elevation = 0;

    private level: Level | null = null;
    private placedEarly: Point | null = null;

    /** In scene pixels, at ground level. Unless `place` was called, it means nothing until the scene is built. */
    get foot(): Point {
        const [x, y] = flipped([this.node.position.x, this.node.position.y]);
        return this.placedEarly ?? [x, y + this.elevation];
    }

    /** Stands the node `elevation` above a scene pixel. It may be called before the scene is built. */
    place(foot: Point, elevation = 0): void {
        this.elevation = elevation;
        this.placedEarly = this.level ? null : foot;
        if (this.level) {
            const [x, y] = flipped([foot[0], foot[1] - elevation]);
            this.node.setPosition(x, y, this.node.position.z);
        }
    }

    /** Makes the node's sprites and labels test the depth buffer, if there is one. Call it after adding any. */
    applyMaterial(): void {
        const material = this.level?.assets.sortedMaterial;
        if (material) {
            for (const art of [...this.getComponentsInChildren(Sprite), ...this.getComponentsInChildren(Label)]) {
                art.customMaterial = art.customMaterial ?? material;
            }
        }
    }

    /** Moves the node into a level. It does so by itself for its scene's first. */
    join(level: Level): void {
        this.level?.walkers.delete(this);
        this.level = level;
        this.node.setParent(level.sorted, true);
        if (this.placedEarly) {
            this.place(this.placedEarly, this.elevation);
        }
        this.applyMaterial();
        if (this.enabledInHierarchy) {
            level.walkers.add(this);
        }
    }

    protected start(): void {
        const scene = this.scene ?? this.findScene();
        if (scene) {
            scene.whenBuilt((level) => this.isValid && this.join(level));
        } else {
            warn(`Terrace: the walker "${this.node.name}" found no TerraceScene`);
        }
    }

    protected onEnable(): void {
        this.level?.walkers.add(this);
    }

    protected onDisable(): void {
        this.level?.walkers.delete(this);
    }

    private findScene(): TerraceScene | null {
        for (let node = this.node.parent; node; node = node.parent) {
            const scene = node.getComponent(TerraceScene);
            if (scene) {
                return scene;
            }
        }
        return this.node.scene.getComponentInChildren(TerraceScene);
    }
}
