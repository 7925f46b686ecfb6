import { _decorator, Component, error } from 'cc';
import type { Level } from './engine/level';
import { arrivalAt, DoorWatch } from './logic/level-rules';
import type { Door } from './logic/level-rules';
import { TerracePlayer } from './TerracePlayer';
import { TerraceScene } from './TerraceScene';
import { TerraceWalker } from './TerraceWalker';

const { ccclass, disallowMultiple, menu, property, requireComponent } = _decorator;

/** Takes a walker through doors, also into other maps. It goes beside the TerraceScene, whose node emits `door`. */
@ccclass('TerraceDoors')
@menu('Terrace/Doors')
@requireComponent(TerraceScene)
@disallowMultiple
export class TerraceDoors extends Component {
    @property({ type: TerraceWalker, tooltip: "If empty, the TerracePlayer's" })
    walker: TerraceWalker | null = null;

    private watch: DoorWatch | null = null;
    private isTravelling = false;

    private get traveller(): TerraceWalker | null {
        return this.walker ?? this.getComponent(TerracePlayer)?.walker ?? null;
    }

    protected update(): void {
        const scene = this.getComponent(TerraceScene);
        const walker = this.traveller;
        if (!scene?.level || !walker?.isValid || this.isTravelling) {
            return;
        }
        if (this.watch?.doors !== scene.level.bundle.doors) {
            this.watch = new DoorWatch(scene.level.bundle.doors, walker);
        }
        const door = this.watch.entered(walker);
        if (door && scene.level.isThere(door.prop)) {
            this.passThrough(scene, scene.level, door).catch((reason: unknown) => error('Terrace:', reason));
        }
    }

    private async passThrough(scene: TerraceScene, from: Level, door: Door): Promise<void> {
        let level = from;
        this.isTravelling = true;
        try {
            if (door.map && door.map !== from.bundle.name) {
                const up = from.bundle.mapsAt.split('/').length - 1;
                this.walker?.node.setParent(this.node, true);
                level = await scene.open(scene.folder.split('/').slice(0, -up).concat(door.map).join('/'));
            }
            const { foot, elevation } = arrivalAt(level.bundle, door.target);
            this.traveller?.place([foot[0], foot[1]], elevation);
            this.watch = null;
        } finally {
            const foot = this.walker?.foot;
            this.walker?.join(level);
            if (foot && level !== from) {
                this.walker?.place(foot, this.walker.elevation);
            }
            this.isTravelling = false;
        }
        this.node.emit('door', level);
    }
}
