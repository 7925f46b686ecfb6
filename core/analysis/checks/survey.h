#pragma once

#include "analysis/audit.h"
#include "analysis/problem.h"

namespace terrace {

/// A suggestion that changes fewer pixels of any one pair is not worth a designer's time.
constexpr int leastNoticedPixels = 24;

/// What the checks share, worked out once.
class Survey {
public:
    Survey(const Stage& surveyed, const Rect& frame, Progress* progress);

    const Stage& stage;
    const DepthSettings& settings;
    const Rect area;
    const Audit audit;

    /// The number that a depth offset moves: under `Exact`, the formula's.
    double depth(int drawable) const;
    Problem problemOf(ProblemKind kind, const Contest& contest) const;
    /// An offset that settles the pair and spoils no other; failing that, the exact order.
    Fix fixFor(const Contest& contest) const;

private:
    /// Moves a drawable just past `rival`: forward if `direction` is 1, back if it is -1.
    std::optional<Fix> offsetPast(int drawable, int rival, int direction) const;

    std::vector<std::vector<int>> m_contestsOf; ///< By drawable.
};

} // namespace terrace
