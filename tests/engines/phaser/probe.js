import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { runInNewContext } from 'node:vm';

const folder = process.argv[2];
const Terrace = await import(pathToFileURL(join(folder, 'terrace/index.js')));
const read = (name) => readFileSync(join(folder, name), 'utf8');
const ways = new Terrace.Walkways(JSON.parse(read('scene.json')));
const { sight, explored } = new Terrace.Explorer(ways);
const inReadingOrder = (lists) => lists.sort((a, b) => a[1] - b[1] || a[0] - b[0]).flat();

const answers = {
  centre: (...cell) => ways.grid.cellToPixel(...cell),
  cell: (...pixel) => ways.grid.pixelToCell(...pixel),
  neighbours: (...cell) => ways.grid.neighbours(...cell).flat(),
  range: (x, y, budget) => inReadingOrder(ways.moves.range([x, y], budget).map(({ cell, cost }) => [...cell, cost])),
  path: (x, y, ...goal) => {
    const way = ways.moves.path([x, y], goal);
    return way.length > 0 ? [way[0].cell[0], way.at(-1).cell[0], way.at(-1).cost] : [];
  },
  roads: (...cell) => ways.moves.neighboursAcross(cell, 'Road').flat(),
  depth: (...pixel) => [ways.depthAt(...pixel)],
  step: (...place) => [ways.stepTo(...place) ?? 'none'],
  floor: (...place) => [ways.floorUnder(...place)],
  door: (x, y, elevation) =>
    [new Terrace.DoorWatch(ways.bundle.doors, { foot: [-1e6, 0], elevation }).entered({ foot: [x, y], elevation })?.target ?? 0],
  fields: () => {
    const values = Terrace.valuesOf(ways.bundle.props[0].fields, () => null);
    return [values['gold coins'], ...values.sizes];
  },
  covers: (x, y, elevation) => ['faded', ...new Terrace.Covers(ways).over({ foot: [x, y], elevation })],
  name: () => [Buffer.from(runInNewContext(`${read('scene.js')}; terraceScene.props[0].name`)).toString('hex')],
  actor: (index, seconds) => {
    const { foot, elevation } = new Terrace.Patrol(ways.bundle.actors[index], ways.bundle.grid.stride).poseAt(seconds);
    return [...foot, elevation];
  },
  sight: (...look) => {
    const cells = sight.visibleFrom(...look);
    explored.mark(cells);
    return inReadingOrder(cells);
  },
  masks: () => {
    // By way of the changes, as another player would get them.
    const other = new Terrace.Exploration(explored.changesSince(ways.bundle.explored));
    other.merge(ways.bundle.explored);
    return inReadingOrder(Object.entries(other.masks()).map(([name, mask]) =>
      [...name.split('_').slice(1).map(Number), ...Buffer.from(mask, 'base64')]));
  },
};

for (const line of readFileSync(0, 'utf8').trim().split('\n')) {
  const [question, ...numbers] = line.split(' ');
  console.log(answers[question](...numbers.map(Number)).join(' '));
}
