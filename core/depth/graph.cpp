#include "depth/graph.h"

#include <algorithm>
#include <limits>
#include <numeric>

namespace terrace {

BehindLists::BehindLists(int nodeCount, std::span<const Edge> edges)
    : m_starts(nodeCount + 1, 0)
    , m_nodes(edges.size())
{
    for (const Edge& edge : edges)
        ++m_starts[edge.front + 1];
    std::partial_sum(m_starts.begin(), m_starts.end(), m_starts.begin());
    std::vector<int> next = m_starts;
    for (const Edge& edge : edges)
        m_nodes[next[edge.front]++] = edge.behind;
}

/// Tarjan's strong components, with its own stack: a chain of 100,000 sprites would overflow the machine's.
Ordering sortTopologically(const BehindLists& behind)
{
    constexpr int unvisited = -1;
    constexpr int placed = std::numeric_limits<int>::max();
    struct Visit {
        int node;
        int place; ///< In `waiting`.
        std::size_t next = 0;
    };

    Ordering result;
    result.order.reserve(behind.size());
    std::vector<int> lowest(behind.size(), unvisited); ///< The earliest waiting node that each can reach.
    std::vector<int> waiting;
    std::vector<Visit> path;
    const auto enter = [&](int node) {
        lowest[node] = static_cast<int>(waiting.size());
        path.push_back({node, lowest[node]});
        waiting.push_back(node);
    };

    for (int root = 0; root < behind.size(); ++root) {
        if (lowest[root] == unvisited)
            enter(root);
        while (!path.empty()) {
            Visit& visit = path.back();
            if (const std::span<const int> others = behind.of(visit.node); visit.next < others.size()) {
                if (const int other = others[visit.next]; lowest[other] == unvisited) {
                    enter(other);
                } else {
                    lowest[visit.node] = std::min(lowest[visit.node], lowest[other]);
                    ++visit.next;
                }
                continue;
            }
            if (lowest[visit.node] == visit.place) {
                const std::span<int> members = std::span(waiting).subspan(visit.place);
                if (members.size() > 1) {
                    std::ranges::sort(members);
                    result.cycles.push_back({static_cast<int>(result.order.size()), static_cast<int>(members.size())});
                }
                for (const int member : members) {
                    lowest[member] = placed;
                    result.order.push_back(member);
                }
                waiting.resize(visit.place);
            }
            path.pop_back();
        }
    }
    return result;
}

} // namespace terrace
