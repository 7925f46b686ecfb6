/* global game, Terrace */
import { mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';

const [folder, major] = process.argv.slice(2);
const phaser = fileURLToPath(new URL(`../node_modules/${major === '3' ? 'phaser3' : 'phaser'}`, import.meta.url));
mkdirSync(join(folder, 'node_modules'));
symlinkSync(phaser, join(folder, 'node_modules/phaser'));

const shots = readFileSync(0, 'utf8').trim().split('\n').map((line) => line.split(' ').map(Number));
const walks = shots[0].length > 4;
const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM,
  args: ['--use-angle=swiftshader', '--enable-unsafe-swiftshader', '--force-color-profile=srgb'],
});
const viewport = walks ? { width: 256, height: 192 } : { width: shots[0][2], height: shots[0][3] };
const page = await browser.newPage({ viewport });
page.on('pageerror', (error) => {
  console.error(error);
  process.exit(1);
});
await page.goto(pathToFileURL(join(folder, 'index.html')) + (walks ? '' : '?still'));
await page.waitForFunction(() => document.title !== 'Loading', null, { polling: 50 });
await page.addStyleTag({ content: 'body { background: #000 !important } p { display: none }' });

// Software drawing is slow, so frames are drawn only when they are wanted.
await page.evaluate(() => game.loop.sleep());
if (walks) await page.evaluate(() => (game.scene.scenes[0].fog.visible = false));

/** Lets the player arrive, and draws with a scene pixel in the window's corner and everything on its first frame. */
function look([x, y, foot]) {
  const play = game.scene.scenes[0];
  const { player } = play;
  play.cameraMode = 'free';
  play.cameras.main.setScroll(x, y);
  while (player.path.length > 0) play.update(0, 50);
  // A path ends on its own lattice, near its goal.
  if (Math.hypot(player.foot[0] - foot[0], player.foot[1] - foot[1]) < 24) player.foot = foot;
  Object.assign(play.level, { paused: true, time: 0 });
  Object.assign(player, { degrees: 90, time: 0 });
  play.level.covers.advance(player, 1);
  game.step(0, 0);
}

function sendPlayer(goal) {
  const { player, level } = game.scene.scenes[0];
  player.path = Terrace.findPath(level.ways, player, goal);
}

for (const [index, [x, y, width, height, footX, footY, elevation]] of shots.entries()) {
  if (walks && index < shots.length - 1) {
    await page.evaluate(sendPlayer, { foot: [footX, footY], elevation });
  } else if (walks) {
    await page.evaluate(look, [x, y, [Infinity, Infinity]]);
    await page.mouse.click(footX - x, footY - elevation - y);
  }
  if (walks) await page.evaluate(look, [x, y, [footX, footY]]);
  await page.screenshot({ path: join(folder, `shot${index}.png`), clip: { x: 0, y: 0, width, height } });
}
await browser.close();
