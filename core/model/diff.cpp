#include "model/diff.h"

#include <unordered_map>
#include <unordered_set>

namespace terrace {
namespace {

bool sameSettings(Layer before, const Layer& after)
{
    before.tiles = after.tiles;
    before.props = after.props;
    return before == after;
}

template <typename T>
void diffCells(const CellMap<T>& before, const CellMap<T>& after, int layerId, std::vector<SceneDiff::Cells>& changed)
{
    static const typename CellMap<T>::Chunk blank{};
    for (const Cell key : after.unsharedChunks(before)) {
        const auto& was = before.chunk(key) ? *before.chunk(key) : blank;
        const auto& now = after.chunk(key) ? *after.chunk(key) : blank;
        Rect block;
        // Only the ends of each row's change matter, so a whole fill costs little.
        for (int row = 0; row < chunkSide; ++row) {
            const auto differs = [&](int column) {
                return was[row * chunkSide + column] != now[row * chunkSide + column];
            };
            int left = 0;
            int right = chunkSide;
            while (left < right && !differs(left))
                ++left;
            while (left < right && !differs(right - 1))
                --right;
            block = block.united({left, row, right, row + 1});
        }
        if (!block.isEmpty())
            changed.push_back({layerId, block.translated(cellsOfChunk(key).topLeft())});
    }
}

struct UnsharedProp {
    const Prop* prop;
    int sharedBlocksBefore; ///< Shows a move past props that are never looked at.
};

std::vector<UnsharedProp> propsNotSharedWith(const PropList& list, const PropList& other)
{
    std::unordered_set<const PropList::Block*> shared;
    for (const auto& block : other.blocks())
        shared.insert(&*block);
    std::vector<UnsharedProp> props;
    int skipped = 0;
    for (const auto& block : list.blocks()) {
        if (shared.contains(&*block)) {
            ++skipped;
            continue;
        }
        for (const Prop& prop : block->props)
            props.push_back({&prop, skipped});
    }
    return props;
}

void diffProps(const PropList& before, const PropList& after, SceneDiff& result)
{
    if (before.sharesWith(after))
        return;
    const std::vector<UnsharedProp> was = propsNotSharedWith(before, after);
    std::unordered_map<int, std::size_t> unmatched;
    for (std::size_t i = 0; i < was.size(); ++i)
        unmatched[was[i].prop->id] = i;

    std::size_t reached = 0;
    for (const auto& [prop, sharedBlocksBefore] : propsNotSharedWith(after, before)) {
        const auto match = unmatched.find(prop->id);
        if (match == unmatched.end()) {
            result.propIds.push_back(prop->id);
            continue;
        }
        const std::size_t index = match->second;
        unmatched.erase(match);
        const bool moved = index < reached || was[index].sharedBlocksBefore != sharedBlocksBefore;
        if (!moved)
            reached = index;
        if (moved || *was[index].prop != *prop)
            result.propIds.push_back(prop->id);
    }
    for (const auto& [id, index] : unmatched)
        result.propIds.push_back(id);
}

} // namespace

SceneDiff diff(const Scene& before, const Scene& after)
{
    SceneDiff result;
    result.grid = before.grid != after.grid || before.rowOrder != after.rowOrder;
    result.depth = before.depth != after.depth || before.motion != after.motion || before.groups != after.groups
        || before.regions != after.regions || before.wishes != after.wishes;
    result.tilesets = before.tilesets != after.tilesets;
    result.layers = before.storeyHeight != after.storeyHeight
        || !std::ranges::equal(before.layers, after.layers, sameSettings)
        || !std::ranges::equal(before.derived, after.derived, {}, &Derived::layerIds, &Derived::layerIds);
    result.types = before.types != after.types;
    result.details = result.types || before.className != after.className || before.background != after.background
        || before.properties != after.properties || before.templates != after.templates || before.extras != after.extras
        || before.stamps != after.stamps || before.prefabs != after.prefabs || before.walk != after.walk
        || before.sight != after.sight || before.stream != after.stream || before.characters != after.characters
        || before.explored != after.explored || before.exporting != after.exporting
        || before.exportFolder != after.exportFolder || before.parallaxOrigin != after.parallaxOrigin
        || before.dismissed != after.dismissed || before.derived != after.derived;

    diffCells(before.heights, after.heights, 0, result.heights);
    diffCells(before.obstacles, after.obstacles, 0, result.heights);
    static const Layer nothing;
    for (const Layer& layer : after.layers) {
        const Layer& was = before.layer(layer.id) ? *before.layer(layer.id) : nothing;
        diffCells(was.tiles, layer.tiles, layer.id, result.cells);
        diffProps(was.props, layer.props, result);
    }
    return result;
}

} // namespace terrace
