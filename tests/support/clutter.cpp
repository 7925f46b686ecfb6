#include "support/clutter.h"

#include <QRandomGenerator>

namespace terrace::test {

Sketch clutter(const Grid& grid, Order order, unsigned seed)
{
    QRandomGenerator random(seed);
    Sketch sketch(grid, order);
    sketch.scene.grid.columns = sketch.scene.grid.rows = 8;
    const std::array ground{sketch.addTile(cellPicture(grid, 0xFF305030)),
                            sketch.addTile(cellPicture(grid, 0xFF304060))};
    const TileRef block = sketch.addTile(cellPicture(grid, 0xFFA0A0A0, 20));
    for (int y = 0; y < 8; ++y) {
        for (int x = 0; x < 8; ++x) {
            sketch.paint(Sketch::groundLayer, {x, y}, ground.at(random.bounded(2)));
            if (random.bounded(8) == 0)
                sketch.paint(Sketch::wallLayer, {x, y}, block);
            if (random.bounded(5) == 0)
                sketch.scene.heights.set({x, y}, static_cast<std::int16_t>(8 * random.bounded(1, 5)));
        }
    }
    for (int i = 0; i < 30; ++i) {
        const Vec2 footprint(random.bounded(2, 20) / 8.0, random.bounded(2, 20) / 8.0);
        const Pixel colour = faded(distinctColour(i), random.bounded(6) == 0 ? 150 : 255);
        const TileRef tile = sketch.addBoxTile(footprint, random.bounded(8, 70), colour);
        const Vec2 pixel = sketch.scene.grid.cellCentre({random.bounded(8), random.bounded(8)})
            + Vec2(random.bounded(9), random.bounded(9));
        Prop& prop = *sketch.scene.editProp(
            sketch.addProp(tile, sketch.scene.grid.pixelToGround(pixel), random.bounded(3) == 0 ? 32 : 0));
        prop.tile = tile.withFlags(random.bounded(4) == 0 ? TileRef::flipX : 0);
        prop.size *= random.bounded(8) == 0 ? 1.3 : 1.0;
        prop.rotation = random.bounded(8) == 0 ? 20 : 0;
        prop.groupId = i >= 26 ? 1 + i % 2 : 0;
    }
    sketch.scene.groups = std::vector<SortingGroup>{{1}, {2, 1}};
    return sketch;
}

} // namespace terrace::test
