import { _decorator, Component, error } from 'cc';
import { Level } from './engine/level';
import { SceneAssets } from './engine/scene-assets';

const { ccclass, disallowMultiple, menu, property } = _decorator;

/** Builds an exported scene, centred on this node, when the game runs. The node must be under a Canvas. */
@ccclass('TerraceScene')
@menu('Terrace/Scene')
@disallowMultiple
export class TerraceScene extends Component {
    @property({ tooltip: 'The folder of resources that holds scene.json and its atlases' })
    folder = 'terrace';

    /** Null until the scene is built. */
    level: Level | null = null;

    private assets = new SceneAssets();
    private readonly listeners: ((level: Level) => void)[] = [];
    private readonly waiting: ((level: Level) => void)[] = [];

    /** Calls back once the scene is built, or at once if it is. If it can't be loaded, logs why and never calls. */
    whenBuilt(callback: (level: Level) => void): void {
        if (this.level) {
            callback(this.level);
        } else {
            this.waiting.push(callback);
        }
    }

    /** The same, and again for each scene that `open` builds. */
    onEachBuild(callback: (level: Level) => void): void {
        this.listeners.push(callback);
        if (this.level) {
            callback(this.level);
        }
    }

    /** Builds the scene of another folder in this one's place. Rejects, and changes nothing, if it can't be loaded. */
    async open(folder: string): Promise<Level> {
        const assets = new SceneAssets();
        const bundle = await assets.load(folder).catch((reason: unknown) => {
            assets.release();
            throw reason;
        });
        if (!this.isValid) {
            assets.release();
            throw new Error('the scene was destroyed while it loaded');
        }
        this.onDestroy();
        const level = new Level(this.node, bundle, assets);
        const [x, y, width, height] = bundle.bounds;
        level.centreOn([x + width / 2, y + height / 2]);
        Object.assign(this, { folder, assets, level });
        this.listeners.concat(this.waiting.splice(0)).forEach((callback) => callback(level));
        return level;
    }

    protected start(): void {
        this.open(this.folder).catch((reason: unknown) => {
            if (this.isValid) {
                error('Terrace:', reason);
            }
        });
    }

    protected update(seconds: number): void {
        this.level?.animate(seconds);
    }

    protected lateUpdate(): void {
        this.level?.cull();
        this.level?.sortWalkers();
    }

    protected onDestroy(): void {
        if (this.level?.root.isValid) {
            this.level.root.destroy();
        }
        this.assets.release();
    }
}
