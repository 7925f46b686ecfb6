// A generator: Scene > Dig a Cave wanders from the middle of the map, and paints the chosen tile on a new layer.

const action = tiled.registerAction('dig-cave', () => {
  const map = tiled.activeAsset;
  const [tile] = tiled.mapEditor.tilesetsView.selectedTiles;
  if (!map || !tile) {
    tiled.alert('Open a map, and choose a tile for the floor.');
    return;
  }
  const layer = new TileLayer('Cave');
  const edit = layer.edit();
  let cell = Qt.point(map.width >> 1, map.height >> 1);
  for (let step = 0; step < map.width * map.height; ++step) {
    edit.setTile(cell.x, cell.y, tile);
    const ways = map.neighbours(cell).filter(({ x, y }) => x >= 0 && y >= 0 && x < map.width && y < map.height);
    cell = ways[Math.floor(Math.random() * ways.length)] || cell;
  }
  edit.apply();
  map.addLayer(layer);
});
action.text = 'Dig a Cave';
tiled.extendMenu('Map', [{ action: 'dig-cave' }]);
