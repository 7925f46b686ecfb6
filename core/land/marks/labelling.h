#pragma once

#include "land/marks/mark_samples.h"

#include <map>

namespace terrace {

constexpr int clearLabel = -1;

/// A terrain for each sample, and how good that reading is.
struct Labelling {
    std::vector<int> labels{}; ///< From 0, or `clearLabel`.
    double symmetry = 0; ///< See SetSymmetry.
    double score = 0;
};

/// Finds the terrains in one view of the marks.
class Labeller {
public:
    /// Each tile has `marks` samples; a turn of the cell moves them on by `step`.
    Labeller(MarkSamples samples, int marks, int step);

    /// Tries each number of terrains.
    Labelling best() const;
    /// Splits terrains that look much alike, where this view tells them apart and the set is more whole for it.
    Labelling withClustersSplit(Labelling labelling) const;
    /// Takes what the designer said of some samples as examples for the others. Labels keep their meaning.
    Labelling corrected(const std::vector<int>& labels, const std::map<int, int>& corrections) const;
    /// Whether each sample looks about as much like another terrain, or belongs to a tile that fits no other.
    std::vector<bool> doubtsIn(const std::vector<int>& labels) const;

private:
    /// How much more each sample looks like its own terrain than like the likeliest other, from -1 to 1.
    struct Rival {
        int label = clearLabel;
        double margin = 1;
    };

    std::vector<Rival> rivalsOf(const std::vector<int>& labels) const;
    Labelling scored(std::vector<int> labels) const;
    std::vector<int> settled(std::vector<int> labels, const std::map<int, int>& fixed = {}) const;
    /// The samples of one terrain, less what they have in common in each slot: a texture that repeats with the tiles
    /// makes each corner look different. `pooled` gives all those of one tile their mean.
    Features deviationsOf(const std::vector<int>& rows, bool pooled) const;
    Labelling withClustersJoined(Labelling labelling) const;
    /// Gives close calls to the rival where that completes the set.
    Labelling completed(Labelling labelling, const std::map<int, int>& fixed = {}) const;
    std::vector<int> byExamples(std::vector<int> labels, const std::map<int, int>& corrections) const;

    MarkSamples m_samples;
    int m_marks;
    int m_step;
};

} // namespace terrace
