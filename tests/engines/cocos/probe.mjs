import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import process from 'node:process';
import { createInterface } from 'node:readline';
import ts from 'typescript';

/** The exports of every module in a folder. None can import `cc`, as there is none to find. */
function loadModules(folder) {
    const built = mkdtempSync(join(tmpdir(), 'terrace-cocos-'));
    try {
        writeFileSync(join(built, 'package.json'), '{"type": "commonjs"}');
        const compilerOptions = { module: ts.ModuleKind.CommonJS, target: ts.ScriptTarget.ES2015 };
        const sources = readdirSync(folder).filter((name) => name.endsWith('.ts'));
        const scripts = sources.map((name) => {
            const script = join(built, name.replace(/ts$/, 'js'));
            writeFileSync(script, ts.transpile(readFileSync(join(folder, name), 'utf8'), compilerOptions));
            return script;
        });
        return Object.assign({}, ...scripts.map((script) => createRequire(script)(script)));
    } finally {
        rmSync(built, { recursive: true });
    }
}

const assets = join(process.argv[2], 'assets');
const runtime = loadModules(join(assets, 'terrace/logic'));
const bundle = runtime.asBundle(JSON.parse(readFileSync(join(assets, 'resources/terrace/scene.json'), 'utf8')));
const grid = new runtime.Grid(bundle.grid);
const cells = new runtime.Cells(bundle);
const walkways = new runtime.Walkways(bundle, grid, cells);
const moves = new runtime.Moves(bundle.terrains, (cell) => cells.chunkOf(cell), (cell) => grid.neighbours(cell));

/**
 * The order of painting that gives the depth-tested picture. A fragment passes if it is strictly nearer, so of two
 * pieces at one z the first drawn shows. The sorted pass writes no depth, so it keeps its own order.
 */
function paintingOrder({ ground, hard, sorted, overlays }) {
    const z = (placement) => Math.fround(placement.z);
    const nearestFirst = [...hard].sort((a, b) => z(b) - z(a));
    const pieces = [];
    for (const piece of sorted) {
        while (nearestFirst.length > 0 && z(nearestFirst.at(-1)) < z(piece)) {
            pieces.push(nearestFirst.pop());
        }
        pieces.push(piece);
    }
    return [ground, pieces, nearestFirst.reverse(), overlays].flat();
}

function spriteNumbers({ sprite, x, y }) {
    const [, , width, height] = sprite.frame;
    const left = x - runtime.ANCHOR[0] * width;
    const top = y + (1 - runtime.ANCHOR[1]) * height;
    const page = bundle.atlases.findIndex(({ image }) => image === sprite.image);
    return [page, ...sprite.frame, left, -top, sprite.opacity ?? 1];
}

const answers = new Map([
    ['centre', (x, y) => grid.centre([x, y])],
    ['cell', (x, y) => grid.cellAt([x, y])],
    ['neighbours', (x, y) => grid.neighbours([x, y]).flat()],
    ['range', (x, y, budget) => moves.range([x, y], budget).map(({ cell, cost }) => [...cell, cost])
        .sort((a, b) => a[1] - b[1] || a[0] - b[0]).flat()],
    ['path', (x, y, ...goal) => moves.path([x, y], goal).slice(-1).flatMap(({ cell, cost }) => [x, cell[0], cost])],
    ['roads', (...cell) => moves.neighboursAcross(cell, 'Road').flat()],
    ['depth', (x, y) => [runtime.walkerDepth(bundle, [x, y])]],
    ['step', (x, y, elevation) => [walkways.stepTo([x, y], elevation) ?? 'none']],
    ['floor', (x, y, elevation) => [walkways.floorUnder([x, y], elevation)]],
    ['seen', (...view) => {
        const squares = new runtime.Squares();
        runtime.layOut(bundle).ground.forEach((each) => squares.add(each));
        const found = [...squares.within(runtime.Squares.keysOf(view))].map(({ sprite }) => sprite);
        const [x, y, width, height] = view;
        const missed = bundle.ground.filter((sprite) => !found.includes(sprite)).map(runtime.edgesOf)
            .filter(([left, top, right, bottom]) => right > x && left < x + width && bottom > y && top < y + height);
        return [missed.length, found.length < bundle.ground.length / 2 ? 1 : 0];
    }],
    ['sprites', () => paintingOrder(runtime.layOut(bundle)).flatMap(spriteNumbers)],
]);

for await (const line of createInterface({ input: process.stdin })) {
    const [question, ...numbers] = line.trim().split(/\s+/);
    const answer = answers.get(question)?.(...numbers.map(Number)) ?? [`unknown question: ${question}`];
    process.stdout.write(`${answer.join(' ')}\n`);
}
