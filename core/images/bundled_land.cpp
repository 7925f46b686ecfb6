#include "images/bundled_land.h"

#include "formats/scene_file.h"

namespace terrace {

std::vector<Tileset> bundledLandArt(Grid& grid, const ArtLibrary& art)
{
    struct Kit {
        Point size;
        int hexSide;
        const char* ground;
        const char* extra;
    };
    const Kit kit = !grid.isHex()       ? Kit{{64, 32}, 0, "meadow", "village_props"}
        : grid.shifted == Shifted::Rows ? Kit{{64, 56}, 28, "island_pointy", "island_pointy_ways"}
                                        : Kit{{72, 48}, 36, "island_flat", "island_flat_ways"};
    grid.tileWidth = kit.size.x;
    grid.tileHeight = kit.size.y;
    grid.hexSide = kit.hexSide;

    std::vector<Tileset> tilesets;
    for (const char* name : {kit.ground, kit.extra}) {
        tilesets.push_back(loadTileset(QString(":/samples/%1.tsx").arg(name), art));
        tilesets.back().sourcePath.clear();
    }
    return tilesets;
}

} // namespace terrace
