#include "draw/framing.h"

#include "draw/gather.h"

#include <glm/common.hpp>

namespace terrace {
namespace {

/// Tiled keeps cells in chunks of 16, and frames an endless map by whole chunks.
Rect tiledCells(const Scene& scene)
{
    if (!scene.grid.endless)
        return scene.grid.cells();
    constexpr int side = 16;
    Rect used;
    for (const Layer& layer : scene.layers)
        used = used.united(layer.tiles.bounds());
    if (used.isEmpty())
        return {0, 0, 1, 1};
    return {floorDiv(used.left, side) * side, floorDiv(used.top, side) * side, -floorDiv(-used.right, side) * side,
            -floorDiv(-used.bottom, side) * side};
}

Rect tiledMapRect(const Scene& scene)
{
    const Grid& grid = scene.grid;
    const Rect cells = tiledCells(scene);
    if (grid.shape == GridShape::Isometric) {
        const int span = cells.width() + cells.height();
        const Vec2 corner(grid.cellCentre({cells.left, cells.bottom - 1}).x - grid.tileWidth / 2.0,
                          grid.cellCentre({cells.left, cells.top}).y - grid.tileHeight / 2.0);
        return Rect::at(grid.endless ? floored(corner) : Point(0), floored(grid.step() * static_cast<double>(span)));
    }
    const Rect pixels = grid.pixelsOf(cells);
    if (grid.endless || !grid.isStaggered())
        return pixels;
    // A map of one line has no room for that line's shift.
    return Rect::at({0, 0}, pixels.size());
}

} // namespace

Rect artFrame(const Stage& stage)
{
    const Rect map = stage.mapRect();
    Rect frame = map;
    const auto include = [&](const Rect& area) {
        for (const Sprite& sprite : gather(stage, area, {.order = Order::Tiled}).sprites)
            frame = frame.united(sprite.rect());
    };
    // Only art that crosses the map's edge can widen the frame, so only the rim is searched.
    constexpr int distant = coordinateLimit / 2;
    include({-distant, -distant, distant, map.top});
    include({-distant, map.bottom, distant, distant});
    include({-distant, map.top, map.left, map.bottom});
    include({map.right, map.top, distant, map.bottom});
    return frame;
}

Rect tiledFrame(const Stage& stage)
{
    const Rect map = tiledMapRect(stage.scene());
    Rect frame = map;
    for (const StagedLayer& staged : stage.layers()) {
        const Vec2 offset = staged.state.offset;
        if (staged.layer->kind == LayerKind::Image) {
            const PicturePtr picture = stage.art()->image(staged.layer->image);
            if (picture && !staged.layer->repeatX && !staged.layer->repeatY)
                frame = frame.united(boundsOf(std::array{offset, offset + Vec2(picture->size())}));
        } else {
            frame = frame.united(boundsOf(std::array{Vec2(map.topLeft()) + offset, Vec2(map.right, map.bottom) + offset}));
        }
    }
    return frame;
}

} // namespace terrace
