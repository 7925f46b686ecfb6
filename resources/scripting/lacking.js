// The members of Tiled's interface that Terrace doesn't have. docs/scripts-lacking.md lists the same.

/** By their owner; '' is the global object. */
export const lacking = {
  '': 'Process World XMLHttpRequest',
  tiled: 'assetReloaded cursor executeCommand loadWorld reload session tilesetEditor unloadAllWorlds unloadWorld worlds worldsChanged',
  console: 'count exception trace',
  Geometry: 'ellipseRegion pointsOnEllipse',
  TileMap: 'regionEdited skewX skewY',
  Tileset: 'removeWangSet',
  WangSet: 'effectiveTypeForColor',
  TileLayerWangEdit: 'generate',
  MapEditor: 'selectedTool selectedToolChanged tool',
  TilesetsView: 'currentTilesetChanged',
  Project: 'addClassType addEnumType automappingRulesFile properties property removeProperty removeTypeByName resolvedProperties resolvedProperty setProperties setProperty',
  PropertyType: 'addValue drawFill removeMember setMember usageFlags',
  Dialog: 'addRadioButtonGroup',
};
