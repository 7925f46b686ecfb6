#include "draw/stage.h"

namespace terrace {

Stage::Stage(Scene scene, std::shared_ptr<const ArtLibrary> art, const Stage* previous)
    : m_scene(std::move(scene))
    , m_art(std::move(art))
    , m_projection(m_scene.grid)
{
    const bool sameLooks = previous && previous->m_art == m_art && previous->m_looks->serves(m_scene);
    m_looks = sameLooks ? previous->m_looks : std::make_shared<const Looks>(m_scene, m_art);

    for (const Layer& each : m_scene.layers) {
        if (each.kind == LayerKind::Group)
            continue;
        StagedLayer staged{&each, stateOf(m_scene, each), static_cast<int>(m_layers.size())};
        if (each.kind == LayerKind::Props) {
            const StagedLayer* was = sameLooks && previous->m_scene.grid == m_scene.grid ? previous->layer(each.id) : nullptr;
            const PropIndex* index = was ? was->props.get() : nullptr;
            staged.props = index && index->props().sharesWith(each.props)
                ? was->props
                : std::make_shared<const PropIndex>(each.props, m_scene.grid, *m_looks, index);
        }
        m_layers.push_back(std::move(staged));
    }
}

const StagedLayer* Stage::layer(int id) const
{
    const auto found = std::ranges::find(m_layers, id, [](const StagedLayer& each) { return each.layer->id; });
    return found != m_layers.end() ? &*found : nullptr;
}

Rect Stage::mapRect() const
{
    return m_scene.grid.pixelsOf(m_scene.usedCells());
}

Vec2 Stage::PlacedProp::foot() const
{
    return entry->anchor + entry->figure.solid.pivot + layer->state.offset + Vec2(0, layer->state.lift());
}

Rect Stage::PlacedProp::bounds() const
{
    return entry->bounds.translated(rounded(layer->state.offset));
}

Stage::PlacedProp Stage::prop(int id) const
{
    for (const StagedLayer& each : m_layers) {
        if (const PropIndex::Entry* entry = each.props ? each.props->find(id) : nullptr)
            return {&each, entry};
    }
    return {};
}

std::vector<Rect> changedPixels(const Stage& before, const Stage& after)
{
    constexpr std::size_t mostPropsToTrace = 2000;
    const SceneDiff difference = diff(before.scene(), after.scene());
    if (difference.grid || difference.depth || difference.layers || &before.looks() != &after.looks()
        || difference.propIds.size() > mostPropsToTrace)
        return {Rect::everything()};

    std::vector<Rect> rects;
    const Rect reach = after.looks().reach();
    for (const auto& [layerId, block] : difference.cells) {
        const Rect cells = after.scene().grid.pixelsOf(block).translated(rounded(after.layer(layerId)->state.offset));
        const Point inset = floored(after.projection().cellSize() / 2.0);
        rects.push_back({cells.left + inset.x + reach.left, cells.top + inset.y + reach.top,
                         cells.right - inset.x + reach.right, cells.bottom - inset.y + reach.bottom});
    }
    for (const int id : difference.propIds) {
        for (const Stage* stage : {&before, &after}) {
            if (const Stage::PlacedProp prop = stage->prop(id))
                rects.push_back(prop.bounds().grown(2));
        }
    }
    return rects;
}

} // namespace terrace
