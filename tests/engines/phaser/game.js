/* global window */
// A game of somebody else's, which imports Phaser and the loader as modules. Each line is a point of the ground that
// its hero is pushed towards, and the answer is the hero's map, its place, its storey and the chest's gold.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

import { chromium } from 'playwright-core';

const [folder, major] = process.argv.slice(2);
const phaser = fileURLToPath(new URL(`../node_modules/${major === '3' ? 'phaser3' : 'phaser'}`, import.meta.url));

async function begin() {
  const [Phaser, Terrace] = await Promise.all([import('/phaser.js'), import('/terrace/index.js')]);
  await new Promise((resolve) => {
    const scene = {
      preload() {
        Terrace.preload(this, 'town', 'town');
      },
      create() {
        const level = new Terrace.Level(this, 'town', { Chest: (owner, x, y) => owner.add.image(x, y, '__WHITE') });
        const hero = this.matter.add.image(...level.bundle.player.foot, '__WHITE').setCircle(3).setFixedRotation();
        this.cameras.main.startFollow(hero);
        window.feet = new Terrace.Feet(level, hero.setFriction(0, 0, 0));
        window.gold = level.things.ofType('Chest')[0].object.getData('gold');
        resolve();
      },
    };
    window.game = new Phaser.Game({
      width: 64, height: 64, banner: false, audio: { noAudio: true }, scene,
      physics: { default: 'matter', matter: { gravity: { x: 0, y: 0 }, autoUpdate: false } },
    });
  });
}

async function push(ground) {
  const { feet, game, gold } = window;
  const { level, image } = feet;
  const [x, y] = level.grid.groundToPixel(...ground);
  for (let frame = 0; frame < 200 && feet.level === level; frame++) {
    if (frame % 20 === 0) await new Promise((resolve) => window.setTimeout(resolve, 40));
    const away = Math.max(1, Math.hypot(x - image.x, y - image.y));
    image.setVelocity((x - image.x) / away, (y - image.y) / away);
    level.scene.matter.step(1000 / 60);
    game.headlessStep(0, 1000 / 60);
  }
  while (feet.doors === null) await new Promise((resolve) => window.setTimeout(resolve, 40));
  return [feet.level.bundle.name, ...feet.level.grid.pixelToGround(image.x, image.y), feet.storey, gold].join(' ');
}

const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM,
  args: ['--use-angle=swiftshader', '--enable-unsafe-swiftshader'],
});
const page = await browser.newPage();
page.on('pageerror', (error) => {
  console.error(error);
  process.exit(1);
});
// Every request is answered from the disk.
await page.route('**/*', (route) => {
  const { pathname } = new URL(route.request().url());
  if (pathname === '/') return route.fulfill({ contentType: 'text/html', body: '<body></body>' });
  return route.fulfill({ path: pathname === '/phaser.js' ? join(phaser, 'dist/phaser.esm.js') : join(folder, pathname) });
});
await page.goto('http://game.test/');
await page.evaluate(begin);
for (const line of readFileSync(0, 'utf8').trim().split('\n'))
  console.log(await page.evaluate(push, line.split(' ').map(Number)));
await browser.close();
