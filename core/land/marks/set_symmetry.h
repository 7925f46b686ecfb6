#pragma once

#include <cstdint>
#include <span>
#include <unordered_map>

namespace terrace {

/// Scores how much the marks of some tiles look like a set that an artist drew. Such a set has each combination of
/// terrains in all of its turns, and as often in one as in another. Marks that were misread spoil that, and so does a
/// terrain that was split by light and shade; two terrains that were taken for one leave fewer combinations.
class SetSymmetry {
public:
    /// `labels` has `marks` of them for each tile, clockwise, from -1 to 255. A turn moves them on by `step`.
    SetSymmetry(std::span<const int> labels, int marks, int step);

    /// About the number of combinations of two or more terrains that come in all their turns.
    double score() const;
    /// What the score gains when one tile's labels are replaced.
    double gainOf(std::span<const int> before, std::span<const int> after);
    void replace(std::span<const int> before, std::span<const int> after);
    /// Whether most turns of a tile's combination are missing.
    bool isStray(std::span<const int> labels) const;

private:
    using Combination = std::uint64_t;

    static Combination combinationOf(std::span<const int> labels);
    Combination turned(Combination combination) const;
    /// The least of its turns.
    Combination familyOf(Combination combination) const;
    int countOf(Combination combination) const;
    double scoreOf(Combination family) const;

    int m_marks;
    int m_step;
    std::unordered_map<Combination, int> m_counts;
};

} // namespace terrace
