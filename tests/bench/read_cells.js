/* global tiled, TileMap, TileLayer, Tileset */
// Reads a million cells in two ways, and prints the milliseconds. `terrace run` and `tiled --evaluate` both run it.

const side = 1000;
const tileset = new Tileset('four');
const tiles = [0, 1, 2, 3].map(() => tileset.addTile());
const map = new TileMap();
map.setSize(side, side);
map.addTileset(tileset);
const layer = new TileLayer();
map.addLayer(layer);
const edit = layer.edit();
for (let cell = 0; cell < side * side; ++cell) edit.setTile(cell % side, Math.floor(cell / side), tiles[cell * 7 % 11 % 4]);
edit.apply();

function time(name, idAt) {
  const start = Date.now();
  let sum = 0;
  for (let y = 0; y < layer.height; ++y) {
    for (let x = 0; x < layer.width; ++x) sum += idAt(x, y);
  }
  tiled.log(`${name}: ${Date.now() - start} ms (sum ${sum})`);
}
time('cellAt', (x, y) => layer.cellAt(x, y).tileId);
time('tileAt', (x, y) => layer.tileAt(x, y).id);
