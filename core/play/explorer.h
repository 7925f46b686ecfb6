#pragma once

#include "play/exploration.h"
#include "play/sight.h"

#include <unordered_set>

namespace terrace {

/// Whoever looks: the mouse, an actor, a member of a party.
struct Viewer {
    Cell centre{};
    int radius = 0;

    bool operator==(const Viewer&) const = default;
};

/// What is in sight now, and what is remembered.
class Explorer {
public:
    /// It begins with the scene's own explored cells.
    explicit Explorer(const Scene& scene);

    /// Keeps what was explored.
    void setStage(std::shared_ptr<const Stage> stage, bool solidsBlock);
    /// Costs nothing unless a viewer, the eye or the scene has changed.
    void look(const std::vector<Viewer>& viewers, double eyeHeight);
    /// Back to nothing but what is in sight.
    void forget();

    /// 0 for unexplored, 0.5 for remembered, and 1 for in sight.
    double stateAt(Cell cell) const { return m_visible.contains(cell) ? 1 : m_explored.contains(cell) ? 0.5 : 0; }
    Exploration& explored() { return m_explored; }
    const Exploration& explored() const { return m_explored; }

private:
    Sight m_sight;
    Exploration m_explored;
    std::unordered_set<Cell, CellHash> m_visible;
    std::optional<std::pair<std::vector<Viewer>, double>> m_lastLook;
};

ChunkMasks masksOf(const CellMap<std::int16_t>& explored);

} // namespace terrace
