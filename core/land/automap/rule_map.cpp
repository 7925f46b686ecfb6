#include "land/automap/rule_map.h"

#include "draw/placement.h"

namespace terrace {

Rect cellsOfProp(const Scene& scene, const Prop& prop)
{
    const Grid& grid = scene.grid;
    const Tileset* tileset = scene.tileset(prop.tile.tilesetId());
    const Vec2 size = tileset && prop.size == Vec2(0) ? Vec2(statedSize(*tileset, prop.tile.tileId())) : prop.size;
    // As in Tiled, a sprite hangs by its lower left corner here, whatever its tileset says, and turns don't count.
    const Vec2 corner = prop.position - dropToGround(grid, prop.elevation) - Vec2(0, prop.tile ? size.y : 0);
    if (grid.isStaggered())
        return rectOf(grid.cellAt(corner)).united(rectOf(grid.cellAt(corner + size)));
    const Vec2 pitch(grid.shape == GridShape::Isometric ? grid.tileHeight : grid.tileWidth, grid.tileHeight);
    return boundsOf(std::array{corner / pitch, (corner + size) / pitch});
}

} // namespace terrace
