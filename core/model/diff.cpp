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
void diffCells(const CellMap<T>& before, const CellMap<T>& after, int layerId, SceneDiff& result)
{
    const std::size_t first = result.cells.size();
    Cell chunk;
    after.forEachChange(before, [&](Cell cell, T, T) {
        if (result.cells.size() == first || chunkOf(cell) != chunk)
            result.cells.push_back({layerId, {}});
        chunk = chunkOf(cell);
        result.cells.back().block = result.cells.back().block.united(rectOf(cell));
    });
}

std::vector<const Prop*> propsNotSharedWith(const PropList& list, const PropList& other)
{
    std::unordered_set<const PropList::Block*> shared;
    for (const auto& block : other.blocks())
        shared.insert(&*block);
    std::vector<const Prop*> props;
    for (const auto& block : list.blocks()) {
        for (std::size_t i = shared.contains(&*block) ? block->props.size() : 0; i < block->props.size(); ++i)
            props.push_back(&block->props[i]);
    }
    return props;
}

void diffProps(const PropList& before, const PropList& after, SceneDiff& result)
{
    if (before.sharesWith(after))
        return;
    const std::vector<const Prop*> was = propsNotSharedWith(before, after);
    std::unordered_map<int, std::size_t> unmatched;
    for (std::size_t i = 0; i < was.size(); ++i)
        unmatched[was[i]->id] = i;

    std::size_t reached = 0;
    for (const Prop* prop : propsNotSharedWith(after, before)) {
        const auto match = unmatched.find(prop->id);
        if (match == unmatched.end() || match->second < reached || *was[match->second] != *prop)
            result.propIds.push_back(prop->id);
        if (match != unmatched.end()) {
            reached = std::max(reached, match->second);
            unmatched.erase(match);
        }
    }
    for (const auto& [id, index] : unmatched)
        result.propIds.push_back(id);
    // A prop that only moved past shared blocks matches its old self above.
    if (result.propIds.empty() && before != after) {
        for (const Prop* prop : was)
            result.propIds.push_back(prop->id);
    }
}

} // namespace

SceneDiff diff(const Scene& before, const Scene& after)
{
    SceneDiff result;
    result.grid = before.grid != after.grid || before.rowOrder != after.rowOrder;
    result.depth = before.depth != after.depth;
    result.tilesets = before.tilesets != after.tilesets;
    result.layers = !std::ranges::equal(before.layers, after.layers, sameSettings);
    result.details = before.className != after.className || before.background != after.background
        || before.properties != after.properties || before.templates != after.templates
        || before.extras != after.extras;

    static const Layer nothing;
    for (const Layer& layer : after.layers) {
        const Layer& was = before.layer(layer.id) ? *before.layer(layer.id) : nothing;
        diffCells(was.tiles, layer.tiles, layer.id, result);
        diffProps(was.props, layer.props, result);
    }
    return result;
}

} // namespace terrace
