#pragma once

#include "depth/whole_orders.h"
#include "grid/geometry.h"

namespace terrace {

/// Keeps whole-number orders for the things of a running game. Tell it what moved, and `settle` once a frame.
///
/// Orders are unique, and the minimum gap apart where the limits allow it. Where there are more things than the limits
/// hold, only neighbours in a spatial grid are compared, and things that lie apart share orders.
/// Once its lists have grown to the number of things, it allocates nothing.
class MotionSorter {
public:
    using Id = int;
    enum class Kind { Static, Dynamic };

    /// `limits` must not be empty, and must lie within those of an int.
    explicit MotionSorter(const MotionSettings& settings = {}, OrderSpan limits = limitsOf(OrderRange::Unity));

    /// It gets its order at the next `settle`, whatever the budget. `picture` lies around its art, in pixels.
    /// Of equal depths the lower id starts behind. The ids of removed things are used again.
    Id add(Kind kind, double depth, const Rect& picture);
    void remove(Id id);
    /// A dynamic thing becomes dirty once its depth is past the threshold from where it was last sorted.
    /// A static one waits for `refreshAll`.
    void move(Id id, double depth, const Rect& picture);
    /// Has the next `settle` sort everything afresh, with no budget or dead zone: for when a weight has changed.
    void refreshAll();

    /// Sorts the dirty things that the budget allows, oldest first. Returns the things whose order changed.
    std::span<const Id> settle();

    int orderOf(Id id) const { return m_things[id].order; }
    std::span<const Id> backToFront() const { return m_sequence; }
    int dirtyCount() const { return static_cast<int>(m_dirty.size()); }

private:
    /// What the next `settle` does with a thing.
    enum class State : std::uint8_t { Settled, Moved, Fresh, Removed };

    struct Tracked {
        double depth = 0; ///< The latest.
        double sortedDepth = 0;
        int order = 0;
        int place = 0; ///< In `m_sequence`.
        State state = State::Fresh;
        bool dynamic = false;
        bool dirty = false;
    };

    struct Entry {
        double depth;
        Id id;

        bool operator<(const Entry& other) const { return depth != other.depth ? depth < other.depth : id < other.id; }
    };

    void takeDirty();
    void sortByDepth();
    void arrange();
    void numberUniquely();
    void numberAmongNeighbours();
    void give(Id id, std::int64_t order);
    bool isCrowded() const { return std::ssize(m_sequence) > m_limits.size(); }

    MotionSettings m_settings;
    OrderSpan m_limits;
    std::vector<Tracked> m_things;
    std::vector<Rect> m_buckets; ///< By id: the block of the spatial grid that it covers.
    std::vector<Id> m_unusedIds;
    std::vector<Id> m_dirty; ///< Oldest first.
    std::vector<Entry> m_byDepth;
    std::vector<Id> m_sequence; ///< As `m_byDepth`, but for what the dead zone holds back.
    std::vector<Id> m_changed;
    bool m_outOfDate = false;

    // Scratch, kept for its memory.
    std::vector<Entry> m_still;
    std::vector<Entry> m_moving;
    std::vector<std::pair<int, int>> m_candidates;
    std::vector<int> m_levels;
    std::vector<int> m_bucketLevels;
};

} // namespace terrace
