#include "engines/shared_pictures.h"

#include <glm/common.hpp>

#include <numbers>
#include <set>

namespace terrace {
namespace {

template <typename Visit>
void forEachWarped(const Stage& stage, Visit visit)
{
    for (const StagedLayer& staged : stage.layers()) {
        staged.layer->props.forEach([&](const Prop& prop) {
            const bool isShown = staged.state.visible && prop.tile && prop.visible;
            const Stage::PlacedProp placed =
                isShown && (prop.size != Vec2(0) || prop.rotation != 0) ? stage.prop(prop.id) : Stage::PlacedProp();
            if (placed && !placed.entry->figure.placement.keepsPixels())
                visit(placed);
        });
    }
}

Affine scenePlacementOf(const Stage::PlacedProp& placed)
{
    return Affine::shift(placed.entry->anchor + placed.offset() - Vec2(0, placed.entry->prop->elevation))
        * placed.entry->figure.placement;
}

} // namespace

double SpriteWarp::degrees() const
{
    return std::atan2(affine.x.y, affine.x.x) * 180 / std::numbers::pi;
}

std::int64_t warpedPixelsOf(const Stage& stage)
{
    std::int64_t pixels = 0;
    std::set<std::pair<TileRef, std::array<double, 5>>> seen;
    forEachWarped(stage, [&](const Stage::PlacedProp& placed) {
        const Prop& prop = *placed.entry->prop;
        const Vec2 within = glm::fract(scenePlacementOf(placed).origin);
        if (seen.insert({prop.tile, {prop.size.x, prop.size.y, prop.rotation, within.x, within.y}}).second)
            pixels += placed.bounds().area();
    });
    return pixels;
}

PlainProps plainPropsOf(const Stage& stage)
{
    Scene scene = stage.scene();
    std::unordered_map<int, Vec2> positions;
    forEachWarped(stage, [&](const Stage::PlacedProp& placed) {
        Prop plain = *placed.entry->prop;
        plain.size = {0, 0};
        plain.rotation = 0;
        const PropFigure figure = stage.looks().ofProp(plain);
        if (figure.placement.keepsPixels())
            positions[plain.id] =
                scene.grid.pixelToPlane(placed.entry->anchor + placed.entry->figure.solid.pivot - figure.solid.pivot);
    });
    if (positions.empty())
        return {};
    for (Layer& layer : scene.layers) {
        layer.props.editWhere([&](const Prop& prop) { return positions.contains(prop.id); },
                              [&](Prop& prop) {
                                  prop.position = positions.at(prop.id);
                                  prop.size = {0, 0};
                                  prop.rotation = 0;
                              });
    }
    PlainProps plain{std::make_unique<Stage>(std::move(scene), stage.art(), &stage)};
    for (const auto& [id, position] : positions) {
        Affine upright = scenePlacementOf(plain.stage->prop(id));
        upright.origin = rounded(upright.origin);
        plain.warps[id] = {scenePlacementOf(stage.prop(id)) * upright.inverted()};
    }
    return plain;
}

} // namespace terrace
