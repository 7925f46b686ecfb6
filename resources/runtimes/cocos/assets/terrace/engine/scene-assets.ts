import { Asset, EffectAsset, JsonAsset, Material, Rect, resources, Size, SpriteFrame, Texture2D } from 'cc';
import { asBundle } from '../logic/bundle';
import type { Bundle, Part, Picture } from '../logic/bundle';

const EFFECT = 'terrace/depth-sprite';

/** Loads and owns what one scene draws with. */
export class SceneAssets {
    /** Both are null without a depth buffer, which leaves sprites their built-in material. */
    hardMaterial: Material | null = null;
    sortedMaterial: Material | null = null;

    private readonly textures = new Map<string, Texture2D>();
    private readonly frames = new Map<string, SpriteFrame>();
    private readonly held: Asset[] = [];
    private folder = '';
    private released = false;

    /** Loads a folder of `resources`. Rejects if a file is missing, or if `release` is called meanwhile. */
    async load(folder: string): Promise<Bundle> {
        this.folder = folder;
        const bundle = asBundle((await this.hold(`${folder}/scene`, JsonAsset)).json);
        await Promise.all(bundle.atlases.map(({ image }) => this.loadAtlas(folder, image)));
        if (bundle.options.depthBuffer) {
            const effect = await this.hold(EFFECT, EffectAsset);
            this.hardMaterial = materialOf(effect, 'hard', bundle.options.alphaCutoff);
            this.sortedMaterial = materialOf(effect, 'sorted', 0);
        }
        return bundle;
    }

    /** `file` is from the scene's own folder. */
    async loadChunk(file: string): Promise<Part> {
        const asset = await this.hold(`${this.folder}/${file.replace(/\.json$/, '')}`, JsonAsset);
        const part = asset.json as Part;
        this.held.splice(this.held.indexOf(asset), 1).forEach((each) => each.decRef());
        return part;
    }

    /** Equal pictures share one frame. */
    frameOf({ image, frame: [x, y, width, height] }: Picture): SpriteFrame {
        const key = `${image} ${x} ${y} ${width} ${height}`;
        let frame = this.frames.get(key);
        if (!frame) {
            frame = new SpriteFrame();
            frame.reset({
                texture: this.textures.get(image),
                rect: new Rect(x, y, width, height),
                originalSize: new Size(width, height),
            });
            frame.packable = false;
            this.frames.set(key, frame);
        }
        return frame;
    }

    release(): void {
        this.released = true;
        this.frames.forEach((frame) => frame.destroy());
        this.frames.clear();
        this.hardMaterial?.destroy();
        this.sortedMaterial?.destroy();
        this.held.splice(0).forEach((asset) => asset.decRef());
    }

    /** A PNG has a `texture` under it whether it was imported as a texture or as a sprite frame. */
    private async loadAtlas(folder: string, image: string): Promise<void> {
        const texture = await this.hold(`${folder}/${image.replace(/\.png$/, '')}/texture`, Texture2D);
        texture.setFilters(Texture2D.Filter.NEAREST, Texture2D.Filter.NEAREST);
        texture.setMipFilter(Texture2D.Filter.NONE);
        texture.setWrapMode(Texture2D.WrapMode.CLAMP_TO_EDGE, Texture2D.WrapMode.CLAMP_TO_EDGE);
        this.textures.set(image, texture);
    }

    private hold<Kind extends Asset>(path: string, type: new () => Kind): Promise<Kind> {
        return new Promise((resolve, reject) => {
            resources.load(path, type, (error, asset) => {
                if (error) {
                    reject(new Error(`resources/${path} didn't load: ${error.message}`));
                    return;
                }
                asset.addRef();
                if (this.released) {
                    asset.decRef();
                    reject(new Error('the scene was destroyed while it loaded'));
                    return;
                }
                this.held.push(asset);
                resolve(asset);
            });
        });
    }
}

function materialOf(effectAsset: EffectAsset, technique: string, alphaCutoff: number): Material {
    const material = new Material();
    material.initialize({ effectAsset, technique: effectAsset.techniques.findIndex(({ name }) => name === technique) });
    material.setProperty('alphaCutoff', alphaCutoff);
    return material;
}
