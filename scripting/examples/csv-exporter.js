// An exporter: File > Export As writes a line for each sorted thing, from the back to the front.

tiled.registerMapFormat('order-csv', {
  name: 'Drawing order as CSV',
  extension: 'csv',
  write(map, fileName) {
    /** @param {string} text */
    const quoted = (text) => `"${text.replace(/"/g, '""')}"`;
    const file = new TextFile(fileName, TextFile.WriteOnly);
    file.writeLine('layer,object,x,y,top');
    for (const { layer, object, solid } of map.drawingOrder())
      file.writeLine([quoted(layer.name), object ? object.id : '', solid.ground.x, solid.ground.y, solid.top].join(','));
    file.commit();
  },
});
