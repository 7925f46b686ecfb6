// A tool: a click raises a hill, on any grid. It is in the Scripts menu.

tiled.registerTool('hill', {
  name: 'Hill',
  mousePressed() {
    const radius = 2;
    const pixelsPerRing = 8;
    const map = this.map;
    if (!map) return;
    for (const cell of map.cellsAround(this.tilePosition, radius))
      map.setHeightAt(cell, map.heightAt(cell) + pixelsPerRing * (radius + 1 - map.distance(cell, this.tilePosition)));
  },
  updateStatusInfo() {
    this.statusInfo = this.map ? `Height ${this.map.heightAt(this.tilePosition)}` : '';
  },
});
