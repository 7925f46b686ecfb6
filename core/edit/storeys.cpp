#include "edit/storeys.h"

#include "draw/framing.h"
#include "draw/gather.h"
#include "edit/layers.h"
#include "model/limits.h"

namespace terrace {

double guessStoreyHeight(const Stage& stage)
{
    constexpr double shortestWall = 0.6; // Cells.
    constexpr double usualHeadroom = 10.0 / 7;
    const double walker = stage.scene().depth.walkerHeight;
    std::map<int, double> lengths;
    for (const Drawable& each : gather(stage, artFrame(stage), {.order = Order::Exact, .sortedOnly = true}).drawables) {
        const Solid& solid = each.solid;
        const double length = std::max(solid.footprint.x, solid.footprint.y);
        if (each.layerRank >= 0 && length >= shortestWall && solid.bottom < walker / 2 && solid.top >= walker * 0.75)
            lengths[roundToInt(solid.top)] += length;
    }
    const auto commonest = std::ranges::max_element(lengths, {}, [](const auto& height) { return height.second; });
    return std::min<double>(limits::cellHeight,
                            commonest != lengths.end() ? commonest->first : std::round(walker * usualHeadroom));
}

void prepareFirstFloor(Scene& scene, const Stage& stage)
{
    if (scene.storeyHeight == 0 && std::ranges::all_of(scene.layers, [&](const Layer& layer) {
            return layer.floor == 0 && stateOf(scene, layer).lift() < scene.depth.walkerHeight;
        }))
        scene.storeyHeight = guessStoreyHeight(stage);
}

int nextFloor(const Scene& scene)
{
    int highest = 0;
    for (const Layer& layer : scene.layers)
        highest = std::max(highest, stateOf(scene, layer).floor);
    return highest + 1;
}

int addStorey(Scene& scene, const Stage& stage, const StoreyNames& names)
{
    prepareFirstFloor(scene, stage);
    Layer group{.kind = LayerKind::Group, .name = names.group, .floor = nextFloor(scene)};
    // Where floors lift nothing, the storeys so far were raised by their offsets, and so is this one.
    if (scene.storeyHeight == 0) {
        for (const StagedLayer& staged : stage.layers())
            group.offset.y = std::min(group.offset.y, -staged.state.lift());
        group.offset.y -= guessStoreyHeight(stage);
    }
    group.id = addLayer(scene, LayerKind::Group, {});
    *scene.editLayer(group.id) = group;
    const auto add = [&](LayerKind kind, const std::string& name) {
        const int id = addLayer(scene, kind, name);
        scene.editLayer(id)->role = LayerRole::Sorted;
        moveLayer(scene, id, {group.id});
        return id;
    };
    const int floorId = add(LayerKind::Tiles, names.floor);
    add(LayerKind::Tiles, names.walls);
    add(LayerKind::Props, names.props);
    return floorId;
}

} // namespace terrace
