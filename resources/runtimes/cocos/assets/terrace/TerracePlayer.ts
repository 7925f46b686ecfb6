import { _decorator, Component } from 'cc';
import { ArrowKeys } from './engine/arrow-keys';
import { Figure } from './engine/figure';
import type { Level } from './engine/level';
import { addNode } from './engine/nodes';
import type { Point } from './logic/bundle';
import { TerraceScene } from './TerraceScene';
import { TerraceWalker } from './TerraceWalker';

const { ccclass, disallowMultiple, menu, property, requireComponent } = _decorator;

/** Cells. Moves are cut into steps this short, so that none passes through a thin wall. */
const LONGEST_STEP = 0.05;
/** Seconds. After a longer stall the player doesn't leap. */
const LONGEST_FRAME = 0.1;
/** Radians. Where the way ahead is blocked, the player slides along the first of these turns that is free. */
const TURNS = [0, Math.PI / 4, -Math.PI / 4];

/** Adds the scene's player, moved by the arrow keys. It goes on the node that has the TerraceScene. */
@ccclass('TerracePlayer')
@menu('Terrace/Player')
@requireComponent(TerraceScene)
@disallowMultiple
export class TerracePlayer extends Component {
    @property({ tooltip: 'Scroll the scene to keep the player on this node' })
    follow = true;

    /** Null until the scene is built. */
    walker: TerraceWalker | null = null;

    private level: Level | null = null;
    private figure: Figure | null = null;
    private readonly keys = new ArrowKeys();

    protected start(): void {
        this.getComponent(TerraceScene)?.onEachBuild((level) => this.isValid && this.enter(level));
    }

    protected onEnable(): void {
        this.keys.listen();
    }

    protected onDisable(): void {
        this.keys.stop();
    }

    protected onDestroy(): void {
        if (this.walker?.isValid) {
            this.walker.node.destroy();
        }
    }

    protected update(seconds: number): void {
        const { level, walker, figure } = this;
        if (!level?.root.isValid || !walker?.isValid) {
            return;
        }
        const [x, y] = this.keys.direction;
        const moving = x !== 0 || y !== 0;
        if (moving) {
            const heading = Math.atan2(y, x);
            const cells = level.bundle.walk.speed * Math.min(seconds, LONGEST_FRAME);
            for (let left = cells; left > 0; left -= LONGEST_STEP) {
                step(level, walker, heading, Math.min(left, LONGEST_STEP));
            }
            figure?.clips.face((heading * 180) / Math.PI);
        }
        figure?.clips.play(moving ? 'walk' : 'idle');
        figure?.advance(seconds);
        if (this.follow) {
            level.centreOn([walker.foot[0], walker.foot[1] - walker.elevation]);
        }
    }

    private enter(level: Level): void {
        const { player, characters } = level.bundle;
        const node = addNode(level.sorted, 'Player');
        if (player.character !== undefined) {
            this.figure = new Figure(node, characters[player.character], level.assets);
            this.figure.clips.face(90);
        }
        this.walker = node.addComponent(TerraceWalker);
        this.walker.join(level);
        this.walker.place(player.foot, player.elevation);
        this.level = level;
    }
}

function step(level: Level, walker: TerraceWalker, heading: number, cells: number): void {
    const [x, y] = walker.foot;
    const [across, down] = level.bundle.grid.stride;
    for (const turn of TURNS) {
        const length = cells * Math.cos(turn);
        const angle = heading + turn;
        const foot: Point = [x + Math.cos(angle) * length * across, y + Math.sin(angle) * length * down];
        const floor = level.walkways.stepTo(foot, walker.elevation);
        if (floor !== null) {
            walker.place(foot, floor);
            return;
        }
    }
}
