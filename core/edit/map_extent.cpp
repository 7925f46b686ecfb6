#include "edit/map_extent.h"

#include "edit/painting.h"
#include "edit/props.h"
#include "edit/stamps.h"

namespace terrace {
namespace {

void reframe(Scene& scene, const Grid& grid, Axial by)
{
    const Grid from = scene.grid;
    const auto carried = [&](Cell cell) { return grid.toCell(from.toAxial(cell) + by); };
    const auto carryAll = [&]<typename T>(CellMap<T>& values, int margin = 0) {
        CellMap<T> moved;
        values.forEach([&](Cell cell, T value) {
            if (isPaintable(grid, carried(cell))
                || grid.cells().grown(margin).contains(carried(cell).x, carried(cell).y))
                moved.set(carried(cell), value);
        });
        values = std::move(moved);
    };
    const Vec2 pixels = grid.cellCentre(carried({0, 0})) - from.cellCentre({0, 0});
    const Vec2 inPlane = grid.pixelToPlane(pixels) - from.pixelToPlane({0, 0});
    const Vec2 onGround = grid.pixelToGround(pixels) - from.pixelToGround({0, 0});

    scene.grid = grid;
    carryAll(scene.heights);
    carryAll(scene.obstacles);
    for (Derived& derived : scene.derived) {
        // An edge on the rim may be kept by the cell beyond it.
        carryAll(derived.plan, derived.kind == Derivation::Edges ? 2 : 0);
        std::vector<int> cutOff;
        derived.props.forEach([&](Cell cell, int id) {
            if (!isPaintable(grid, carried(cell)) && derived.pinned.at(cell) == 0)
                cutOff.push_back(id);
        });
        removeProps(scene, cutOff);
        carryAll(derived.pinned);
        carryAll(derived.props);
        for (Opening& opening : derived.openings.edit())
            opening.cell = carried(opening.cell);
    }
    for (Layer& layer : scene.layers) {
        carryAll(layer.tiles);
        layer.props.editAll([&](Prop& prop) { prop.position = tidyPosition(prop.position + inPlane); });
        if (layer.kind == LayerKind::Image)
            layer.offset += pixels;
    }
    for (Region& region : scene.regions.edit()) {
        region.basePoint += onGround;
        for (Vec2& corner : region.outline)
            corner += onGround;
    }
    for (FrontWish& wish : scene.wishes.edit()) {
        for (Thing* thing : {&wish.front, &wish.behind})
            thing->cell = thing->propId ? thing->cell : carried(thing->cell);
    }
}

} // namespace

void cropMap(Scene& scene, const Rect& block, bool endless)
{
    Grid grid = scene.grid;
    grid.columns = block.width();
    grid.rows = block.height();
    grid.endless = endless;
    // Dropping or adding an odd number of lines changes which are the shifted ones; saying so keeps every cell.
    if (grid.isStaggered() && ((grid.shifted == Shifted::Rows ? block.top : block.left) & 1) != 0)
        grid.parity = grid.parity == Parity::Odd ? Parity::Even : Parity::Odd;
    reframe(scene, grid, grid.toAxial({0, 0}) - scene.grid.toAxial({block.left, block.top}));
}

void moveTiles(Scene& scene, int layerId, const CellSet& cells, Axial by)
{
    const Stamp lifted = captureStamp(scene, layerId, cells, {}, false);
    paintCells(scene, layerId, cells, {Stamp::of({})}, {});
    paintStamp(scene, layerId, lifted, scene.grid.moved({}, by));
}

} // namespace terrace
