#include "draw/link_index.h"

#include <limits>

namespace terrace {
namespace {

constexpr int linkSquare = 128; ///< Pixels.

} // namespace

Vec2 markPoint(const Stage::PlacedProp& placed)
{
    const Prop& prop = *placed.entry->prop;
    if (!prop.tile && prop.shape != PropShape::Point)
        return placed.bounds().centre();
    return placed.foot() - Vec2(0, placed.groundHeight + placed.layer->state.lift() + prop.elevation);
}

void LinkIndex::Squares::put(int propId, const Stage::PlacedProp& placed)
{
    if (const auto old = m_keyOfProp.extract(propId))
        m_keys.erase(old.mapped());
    if (!placed)
        return;
    const Point at = floored(markPoint(placed) - placed.offset());
    const Key key{placed.layer->layer->id, floorDiv(at.y, linkSquare), floorDiv(at.x, linkSquare), propId};
    m_keys.insert(key);
    m_keyOfProp.emplace(propId, key);
}

std::optional<std::vector<int>> LinkIndex::Squares::find(const Stage& stage, const Rect& area, std::size_t most) const
{
    constexpr int lowest = std::numeric_limits<int>::min();
    std::vector<int> found;
    for (const StagedLayer& staged : stage.layers()) {
        if (!staged.props || !staged.state.visible)
            continue;
        const Rect pixels = area.translated(-rounded(staged.state.offset));
        const int left = floorDiv(pixels.left, linkSquare);
        const int right = floorDiv(pixels.right, linkSquare);
        const int bottom = floorDiv(pixels.bottom + stage.highestGround(), linkSquare);
        auto next = m_keys.lower_bound({staged.layer->id, floorDiv(pixels.top, linkSquare), left, lowest});
        while (next != m_keys.end()) {
            const auto [layerId, row, column, propId] = *next;
            if (layerId != staged.layer->id || row > bottom)
                break;
            if (column < left || column > right) {
                next = m_keys.lower_bound({layerId, column < left ? row : row + 1, left, lowest});
                continue;
            }
            if (found.size() == most)
                return std::nullopt;
            found.push_back(propId);
            ++next;
        }
    }
    std::ranges::sort(found);
    return found;
}

bool LinkIndex::canFollow(const Scene& scene) const
{
    return m_scene && m_scene->grid == scene.grid && m_scene->tilesets == scene.tilesets
        && m_scene->types == scene.types && m_scene->templates == scene.templates
        && std::ranges::equal(m_scene->layers, scene.layers, {}, &Layer::id, &Layer::id);
}

int LinkIndex::follow(const Stage& stage)
{
    const Scene& scene = stage.scene();
    std::unordered_map<int, Stage::PlacedProp> changed;
    if (!canFollow(scene)) {
        *this = {};
        for (const StagedLayer& staged : stage.layers()) {
            if (!staged.props)
                continue;
            for (const PropIndex::Hit& hit : staged.props->find(Rect::everything()))
                changed.emplace(hit.entry->prop->id, stage.place(staged, *hit.entry));
        }
    } else if (!std::ranges::equal(m_scene->layers, scene.layers, &PropList::sharesWith, &Layer::props,
                                   &Layer::props)) {
        for (const int id : diff(*m_scene, scene).propIds)
            changed.emplace(id, stage.prop(id));
    }
    m_scene = scene;

    std::set<int> touched;
    for (const auto& [id, placed] : changed)
        note(scene, id, placed, touched);
    for (const int id : touched) {
        const auto known = changed.find(id);
        if (!m_links.contains(id) && sourcesOf(id).empty())
            m_linked.put(id, {});
        else
            m_linked.put(id, known != changed.end() ? known->second : stage.prop(id));
    }
    return static_cast<int>(changed.size());
}

void LinkIndex::note(const Scene& scene, int propId, const Stage::PlacedProp& placed, std::set<int>& touched)
{
    m_named.put(propId, placed && !placed.entry->prop->name.empty() ? placed : Stage::PlacedProp());
    std::vector<Link> links = placed ? linksOf(scene, *placed.entry->prop) : std::vector<Link>();
    if (!links.empty() || m_links.contains(propId) || m_sources.contains(propId))
        touched.insert(propId);
    for (const Link& old : linksFrom(propId)) {
        if (old.target.map.empty()) {
            m_sources[old.target.propId].erase(propId);
            touched.insert(old.target.propId);
        }
    }
    for (const Link& link : links) {
        if (link.target.map.empty()) {
            m_sources[link.target.propId].insert(propId);
            touched.insert(link.target.propId);
        }
    }
    if (links.empty())
        m_links.erase(propId);
    else
        m_links[propId] = std::move(links);
}

const std::vector<Link>& LinkIndex::linksFrom(int propId) const
{
    static const std::vector<Link> none;
    const auto found = m_links.find(propId);
    return found != m_links.end() ? found->second : none;
}

const std::set<int>& LinkIndex::sourcesOf(int propId) const
{
    static const std::set<int> none;
    const auto found = m_sources.find(propId);
    return found != m_sources.end() ? found->second : none;
}

std::optional<std::vector<int>> LinkIndex::namedNear(const Stage& stage, const Rect& area, std::size_t most) const
{
    return m_named.find(stage, area, most);
}

std::optional<std::vector<int>> LinkIndex::linkedNear(const Stage& stage, const Rect& area, std::size_t most) const
{
    return m_linked.find(stage, area, most);
}

} // namespace terrace
