#include "draw/stage.h"

#include "draw/groups.h"

namespace terrace {

Stage::Stage(Scene scene, std::shared_ptr<const ArtLibrary> art, const Stage* previous, Slides slides)
    : m_scene(std::move(scene))
    , m_art(std::move(art))
    , m_slides(std::move(slides))
    , m_projection(m_scene.grid)
{
    const bool sameLooks = previous && previous->m_art == m_art && previous->m_looks->serves(m_scene);
    m_looks = sameLooks ? previous->m_looks : Looks::ofScene(m_scene, *m_art);

    for (const Layer& each : m_scene.layers) {
        if (each.kind == LayerKind::Group)
            continue;
        StagedLayer staged{&each, stateOf(m_scene, each), static_cast<int>(m_layers.size())};
        if (const auto slide = m_slides.find(each.id); slide != m_slides.end()) {
            staged.state.slide = slide->second;
            staged.state.offset += slide->second;
        }
        if (each.kind == LayerKind::Props) {
            const StagedLayer* was =
                sameLooks && previous->m_scene.grid == m_scene.grid ? previous->layer(each.id) : nullptr;
            const PropIndex* index = was ? was->props.get() : nullptr;
            staged.props = index && index->props().sharesWith(each.props)
                ? was->props
                : std::make_shared<const PropIndex>(each.props, m_scene.grid, *m_looks, index);
        }
        m_layers.push_back(std::move(staged));
    }

    const HeightMap before = previous ? previous->m_scene.heights : HeightMap();
    m_highestGround = previous && !m_scene.heights.roughBounds().isEmpty() ? previous->m_highestGround : 0;
    m_scene.heights.forEachChange(
        before, [this](Cell, int, int height) { m_highestGround = std::max(m_highestGround, height); });
    m_groups = std::make_shared<const Groups>(*this);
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
    return entry->bounds.translated(rounded(offset()));
}

Stage::PlacedProp Stage::prop(int id) const
{
    for (const StagedLayer& each : m_layers) {
        if (const PropIndex::Entry* entry = each.props ? each.props->find(id) : nullptr)
            return place(each, *entry);
    }
    return {};
}

Stage::PlacedProp Stage::place(const StagedLayer& layer, const PropIndex::Entry& entry) const
{
    PlacedProp placed{&layer, &entry};
    if (m_highestGround > 0 && (entry.prop->tile || entry.prop->shape == PropShape::Point))
        placed.groundHeight = m_scene.heights.at(m_scene.grid.cellAt(placed.foot()));
    return placed;
}

std::vector<Stage::PlacedProp> Stage::propsIn(const StagedLayer& layer, const Rect& area) const
{
    std::vector<PlacedProp> props;
    Rect searched = area.translated(-rounded(layer.state.offset));
    searched.bottom += m_highestGround;
    for (const PropIndex::Hit& hit : layer.props->find(searched)) {
        if (const PlacedProp placed = place(layer, *hit.entry); placed.bounds().intersects(area))
            props.push_back(placed);
    }
    return props;
}

std::vector<Rect> changedPixels(const Stage& before, const Stage& after)
{
    constexpr std::size_t mostPropsToTrace = 2000;
    constexpr std::size_t mostChunksToTrace = 32;
    const SceneDiff difference = diff(before.scene(), after.scene());
    if (difference.grid || difference.depth || difference.layers || &before.looks() != &after.looks()
        || before.slides() != after.slides() || difference.propIds.size() > mostPropsToTrace)
        return {Rect::everything()};

    std::vector<Rect> rects;
    const Rect reach = after.looks().reach();
    const int highest = std::max(before.highestGround(), after.highestGround());
    const auto addCells = [&](const Rect& block, Vec2 offset) {
        // The sides of a raised cell depend on its neighbours.
        const Rect cells = after.scene().grid.pixelsOf(block.grown(highest > 0 ? 4 : 0)).translated(rounded(offset));
        const Point inset = floored(after.projection().cellSize() / 2.0);
        rects.push_back({cells.left + inset.x + reach.left, cells.top + inset.y + reach.top - highest,
                         cells.right - inset.x + reach.right, cells.bottom - inset.y + reach.bottom});
    };
    const auto addProp = [&](const Stage& stage, const Stage::PlacedProp& prop) {
        const Drawable* group = stage.groups().drawable(stage.groups().rootOf(prop.entry->prop->id));
        rects.push_back((group ? group->picture : prop.bounds()).grown(2));
    };
    // What stands on a changed floor or block may sort differently.
    std::vector<SceneDiff::Cells> footholds = difference.heights;
    for (const auto& [layerId, block] : difference.cells) {
        const StagedLayer* staged = after.layer(layerId);
        if (!staged)
            continue;
        addCells(block, staged->state.offset);
        const Layer& layer = *staged->layer;
        if (after.scene().depth.order != Order::Tiled
            && (layer.thickness > 0 || (layer.keepsPicture && layer.role == LayerRole::Sorted)))
            footholds.push_back({layerId, block.grown(2)});
    }
    if (footholds.size() > mostChunksToTrace)
        return {Rect::everything()};
    for (const SceneDiff::Cells& raised : footholds) {
        for (const StagedLayer& layer : after.layers()) {
            addCells(raised.block, layer.state.offset);
            const Rect around = rects.back();
            for (const Stage* stage : {&before, &after}) {
                for (const Stage::PlacedProp& prop : layer.props
                         ? stage->propsIn(*stage->layer(layer.layer->id), around)
                         : std::vector<Stage::PlacedProp>())
                    addProp(*stage, prop);
            }
        }
    }
    for (const int id : difference.propIds) {
        for (const Stage* stage : {&before, &after}) {
            if (const Stage::PlacedProp prop = stage->prop(id))
                addProp(*stage, prop);
        }
    }
    return rects;
}

} // namespace terrace
