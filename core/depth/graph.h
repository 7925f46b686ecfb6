#pragma once

#include <span>
#include <vector>

namespace terrace {

struct Edge {
    int behind;
    int front;
};

/// For each node, the nodes that must be drawn before it.
class BehindLists {
public:
    BehindLists(int nodeCount, std::span<const Edge> edges);

    int size() const { return static_cast<int>(m_starts.size()) - 1; }
    std::span<const int> of(int node) const
    {
        return std::span(m_nodes).subspan(m_starts[node], m_starts[node + 1] - m_starts[node]);
    }

private:
    std::vector<int> m_starts;
    std::vector<int> m_nodes;
};

struct Ordering {
    struct Cycle {
        int first; ///< In `order`.
        int count;
    };

    /// From the back to the front.
    std::vector<int> order{};
    /// Runs of `order` whose members each hide part of another, so that no order of them is right.
    std::vector<Cycle> cycles{};
};

/// Every node comes after those behind it, and otherwise in about the order of its number.
Ordering sortTopologically(const BehindLists& behind);

} // namespace terrace
