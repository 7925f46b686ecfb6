#pragma once

#include "analysis/audit.h"
#include "analysis/problem.h"

namespace terrace {

/// A suggestion that changes fewer pixels of any one pair is not worth a designer's time.
constexpr int leastNoticedPixels = 24;

/// What the checks share, worked out once.
class Survey {
public:
    Survey(const Stage& surveyed, const Rect& frame, Progress* progress, const Surroundings* around);

    const Stage& stage;
    const DepthSettings& settings;
    const Rect area;
    const Audit audit;
    const Surroundings* const surroundings; ///< May be null.

    /// The number that a depth offset moves: under `Exact`, the formula's.
    double depth(int drawable) const;
    /// Those that a drawable is part of, as indices into the audit's.
    const std::vector<int>& pairsOf(int drawable) const { return m_pairsOf[drawable]; }
    Problem problemOf(const ProblemKind& kind, const OverlappingPair& pair) const;

private:
    std::vector<std::vector<int>> m_pairsOf; ///< By drawable.
};

// The values for a problem's message.
std::vector<Words> namesOf(const Scene& scene, const Problem& problem);
std::vector<Words> valuesOf(const Problem& problem);
/// Of the layers that its fix changes.
std::vector<Words> layerNamesOf(const Scene& scene, const Problem& problem);

} // namespace terrace
