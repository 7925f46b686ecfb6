#include "depth/exact_order.h"

#include "depth/rect_index.h"

namespace terrace {

Ordering exactOrder(std::span<const Drawable> drawables, const Relation& relation, const Touches& touches)
{
    // Nodes are numbered by foot: the result is then nearly in that order, and neighbours lie close in memory.
    const std::vector<int> original = sortByDepth(drawables, {.order = Order::Foot});
    const int count = static_cast<int>(original.size());
    std::vector<Drawable> nodes;
    std::vector<Rect> pictures;
    nodes.reserve(count);
    pictures.reserve(count);
    for (const int index : original) {
        nodes.push_back(drawables[index]);
        pictures.push_back(drawables[index].picture);
    }

    std::vector<Edge> edges;
    RectIndex(std::move(pictures)).forEachPair([&](int a, int b) {
        edges.push_back(relation.isBehind(nodes[a], nodes[b]) ? Edge{a, b} : Edge{b, a});
    });
    Ordering result = sortTopologically(BehindLists(count, edges));

    if (touches && !result.cycles.empty()) {
        std::vector<int> cycleOf(count, -1);
        for (const Ordering::Cycle& cycle : result.cycles) {
            for (int i = 0; i < cycle.count; ++i)
                cycleOf[result.order[cycle.first + i]] = cycle.first;
        }
        std::erase_if(edges, [&](const Edge& edge) {
            return cycleOf[edge.behind] >= 0 && cycleOf[edge.behind] == cycleOf[edge.front]
                && !touches(original[edge.behind], original[edge.front]);
        });
        result = sortTopologically(BehindLists(count, edges));
    }
    for (int& node : result.order)
        node = original[node];
    return result;
}

} // namespace terrace
