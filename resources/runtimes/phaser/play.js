// The playable page. It shows how the loader is used; your own game needs only terrace.js or terrace/.

const query = new URLSearchParams(location.search);
const isStill = query.has('still');

/**
 * A page that is opened as a file can fetch nothing, but it can run scripts.
 * @param {{ file: string }} entry @returns {Promise<any>}
 */
function loadChunkScript({ file }) {
  return new Promise((resolve, reject) => {
    const script = Object.assign(document.createElement('script'), { src: file.slice(0, -2), chunk: null });
    script.onerror = () => reject(new Error(`${script.src} is missing.`));
    script.onload = () => {
      script.remove();
      resolve(script.chunk);
    };
    document.body.append(script);
  });
}

class Play extends Phaser.Scene {
  preload() {
    this.cache.json.add('scene', terraceScene);
    const decoding = Object.entries(terraceImages).map(async ([name, source]) => {
      const image = new Image();
      image.src = source;
      await image.decode();
      this.textures.addImage(`scene/${name}`, image);
    });
    Promise.all(decoding).then(() => this.begin());
  }

  begin() {
    this.level = new Terrace.Level(this, 'scene');
    this.level.paused = isStill;
    this.level.parallax = !isStill;
    this.level.loadChunk = loadChunkScript;
    const announce = () => {
      if (this.level?.chunks?.isSettled === false) return this.events.once('postupdate', announce);
      return this.game.events.once('postrender', () => {
        document.title = isStill ? 'ready' : 'Terrace';
        if (isStill) this.game.loop.sleep();
      });
    };
    this.events.once('postupdate', announce);
    if (isStill) return;

    const { sight, doors, options } = this.level.bundle;
    const { foot: [x, y], elevation } = Terrace.arrivalAt(this.level.bundle, Number(query.get('door')));
    /** @type {{ foot: [number, number], elevation: number }} */
    const player = { foot: [x, y], elevation };
    this.doors = new Terrace.DoorWatch(doors, player);
    document.body.classList.toggle('tilted', options.tiltShift === true);
    this.level.addActors();
    const fog = (this.fog = new Terrace.Fog(this.level));
    fog.visible = sight.fog || this.level.grid.isHex;
    this.player = this.level.addWalker(this.level.bundle.player.character, player);
    this.level.viewer = this.player;
    this.cameras.main.centerOn(player.foot[0], player.foot[1] - player.elevation);
    /** @type {'follow' | 'pan' | 'free'} */
    this.cameraMode = 'follow';
    this.keys = /** @type {Record<string, Phaser.Input.Keyboard.Key>} */ (
      this.input.keyboard?.addKeys('LEFT,RIGHT,UP,DOWN,A,D,W,S')
    );
    this.input.keyboard?.on('keydown-C', () => (this.cameraMode = this.cameraMode === 'pan' ? 'follow' : 'pan'));
    this.input.keyboard?.on('keydown-F', () => (fog.visible = !fog.visible));
    this.input.keyboard?.on('keydown-T', () => document.body.classList.toggle('tilted'));
    this.input.on('pointermove', (/** @type {Phaser.Input.Pointer} */ pointer) => (this.mouse = pointer));
    this.input.on('pointermove', this.dragCamera, this);
    this.input.on('pointerup', this.walkToClick, this);
    document.getElementById('help')?.removeAttribute('hidden');
  }

  /** @param {Phaser.Input.Pointer} pointer */
  dragCamera(pointer) {
    if (!pointer.isDown || pointer.getDistance() < 8) return;
    this.cameraMode = 'free';
    this.cameras.main.scrollX -= pointer.x - pointer.prevPosition.x;
    this.cameras.main.scrollY -= pointer.y - pointer.prevPosition.y;
  }

  /** @param {Phaser.Input.Pointer} pointer */
  walkToClick(pointer) {
    if (!this.level || !this.player || pointer.getDistance() >= 8) return;
    const { ways, covers } = this.level;
    const { x, y } = this.cameras.main.getWorldPoint(pointer.x, pointer.y);
    this.player.path = Terrace.findPath(ways, this.player, ways.floorSeenAt(x, y, covers.over(this.player)));
  }

  /** @param {number} now @param {number} milliseconds */
  update(now, milliseconds) {
    const { player, keys } = this;
    if (!player || !keys) return;
    const seconds = Math.min(milliseconds / 1000, 0.1);
    const held = (/** @type {string[]} */ ...names) => Number(names.some((name) => keys[name].isDown));
    const right = held('RIGHT', 'D') - held('LEFT', 'A');
    const down = held('DOWN', 'S') - held('UP', 'W');
    const walks = right !== 0 || down !== 0 || player.path.length > 0;
    if (right !== 0 || down !== 0) {
      player.steer(right, down, seconds);
      this.cameraMode = 'follow';
    }
    player.follow(seconds);
    player.play(walks ? 'walk' : 'idle');
    this.moveCamera(now, seconds, player);
    this.explore(player);
    this.passDoors(player);
  }

  /** @param {InstanceType<typeof Terrace.Walker>} player */
  passDoors(player) {
    const door = this.doors?.entered(player);
    if (!door) return;
    if (door.map && door.map !== terraceScene.name) {
      const folder = door.map.split('/').map(encodeURIComponent).join('/');
      location.assign(`${terraceScene.mapsAt}${folder}/index.html?door=${door.target}`);
      return;
    }
    const { foot, elevation } = Terrace.arrivalAt(terraceScene, door.target);
    Object.assign(player, { foot: [...foot], elevation, path: [] });
    this.doors?.entered(player);
  }

  /** @param {InstanceType<typeof Terrace.Walker>} player */
  explore(player) {
    const { level, fog } = this;
    const line = document.getElementById('explored');
    if (!level || !fog || !line) return;
    line.hidden = !fog.visible;
    if (!fog.visible) return;
    fog.explorer.look(this.viewers(level, player).map(({ foot }) => level.grid.pixelToCell(...foot)));
    const { count } = fog.explorer.explored;
    const { columns, rows, endless } = level.bundle.grid;
    const text = `Explored: ${endless ? `${count} cells` : `${Math.floor((100 * count) / (columns * rows))}%`}`;
    if (line.textContent !== text) line.textContent = text;
  }

  /** @param {InstanceType<typeof Terrace.Level>} level @param {InstanceType<typeof Terrace.Walker>} player */
  viewers(level, player) {
    const { viewer } = level.bundle.sight;
    if (viewer === 'player') return [player];
    if (viewer === 'party')
      return [player, ...level.actors.filter(({ patrol }) => patrol.actor.party).map(({ walker }) => walker)];
    if (!this.mouse) return [];
    const { x, y } = this.cameras.main.getWorldPoint(this.mouse.x, this.mouse.y);
    return [level.ways.floorSeenAt(x, y)];
  }

  /** @param {number} now @param {number} seconds @param {InstanceType<typeof Terrace.Walker>} player */
  moveCamera(now, seconds, player) {
    if (this.cameraMode === 'free') return;
    const camera = this.cameras.main;
    const [left, top, width, height] = terraceScene.bounds;
    const [x, y] =
      this.cameraMode === 'pan'
        ? [left + width * (0.5 + 0.3 * Math.cos(now / 9000)), top + height * (0.5 + 0.3 * Math.sin(now / 9000))]
        : [player.foot[0], player.foot[1] - player.elevation];
    const share = Math.min(1, seconds * 5);
    camera.scrollX += Math.round((x - camera.width / 2 - camera.scrollX) * share);
    camera.scrollY += Math.round((y - camera.height / 2 - camera.scrollY) * share);
  }
}

if (isStill) document.body.style.background = 'none';
else if (terraceScene.background) document.body.style.background = `#${terraceScene.background.slice(-6)}`;

Object.assign(window, {
  game: new Phaser.Game({
    type: Phaser.AUTO,
    pixelArt: true,
    transparent: true,
    banner: false,
    audio: { noAudio: true },
    scale: { mode: Phaser.Scale.RESIZE },
    scene: Play,
  }),
});
