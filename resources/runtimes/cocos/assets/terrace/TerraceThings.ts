import { _decorator, Component, instantiate, Prefab } from 'cc';
import type { Node } from 'cc';
import type { Level } from './engine/level';
import type { Prop, Shape } from './logic/bundle';
import { prefabNamesOf, spotOf, valuesOf } from './logic/level-rules';
import { TerraceScene } from './TerraceScene';
import { TerraceWalker } from './TerraceWalker';

const { ccclass, disallowMultiple, menu, property, requireComponent } = _decorator;

/** Puts the game's own prefabs in the place of things, with their fields filled. It goes beside the TerraceScene. */
@ccclass('TerraceThings')
@menu('Terrace/Things')
@requireComponent(TerraceScene)
@disallowMultiple
export class TerraceThings extends Component {
    @property({ type: [Prefab], tooltip: 'Each stands in for the things whose class, or scene file, has its name' })
    prefabs: Prefab[] = [];

    /** By the thing's id. Hiding or destroying one takes the thing's colliders away too. */
    readonly nodes = new Map<number, Node>();

    private level: Level | null = null;

    protected start(): void {
        this.getComponent(TerraceScene)?.onEachBuild((level) => this.isValid && this.populate(level));
    }

    protected lateUpdate(): void {
        this.nodes.forEach((node, id) => this.level?.setThere(id, node.isValid && node.active));
    }

    private populate(level: Level): void {
        this.level = level;
        this.nodes.clear();
        const things = new Map((level.props as (Prop | Shape)[]).concat(level.shapes).map((each) => [each.id, each]));
        things.forEach((thing) => {
            const prefab = prefabNamesOf(thing)
                .map((name) => this.prefabs.find((each) => each.data.name === name))
                .find((each) => each);
            if (prefab) {
                this.nodes.set(thing.id, instantiate(prefab));
            }
        });
        things.forEach((thing) => {
            const node = this.nodes.get(thing.id);
            if (!node) {
                return;
            }
            fill(node, valuesOf(thing.fields ?? {}, (id) => this.nodes.get(id) ?? things.get(id)));
            node.name = `${thing.name ?? node.name} ${thing.id}`;
            node.active = !thing.hidden;
            const walker = node.getComponent(TerraceWalker) ?? node.addComponent(TerraceWalker);
            const { foot, elevation } = spotOf(thing);
            walker.place([foot[0], foot[1]], elevation);
            walker.join(level);
            level.replace(thing.id);
        });
    }
}

/** Sets the properties that the node's scripts declare themselves. */
function fill(node: Node, values: Record<string, unknown>): void {
    for (const script of node.components.filter((each) => !(each instanceof TerraceWalker))) {
        for (const name of Object.keys(script)) {
            if (name in values && name !== 'node' && !name.startsWith('_')) {
                Object.assign(script, { [name]: values[name] });
            }
        }
    }
}
