#pragma once

#include "depth/relation.h"
#include "draw/draw_list.h"
#include "model/progress.h"

namespace terrace {

/// Two drawables, in their exact order, of which one lies directly on the other, or is seen over it. Pairs that are
/// further apart in a pile are left out, so that there are never more of these than the art has pixels.
struct OverlappingPair {
    int behind = 0; ///< In Audit::drawables.
    int front = 0;
    Reason reason = Reason::Tie;
    std::int64_t pixels = 0; ///< Where both are at least half opaque.
    std::int64_t seenPixels = 0; ///< Those of them in which nothing hides `front`, so that a wrong order shows.
    Rect where{}; ///< Around the shared pixels.
    bool intersects = false; ///< Parts of their solids share more than a sliver of space.
};

/// What an order has to get right. It doesn't depend on the order that the scene uses.
struct Audit {
    std::vector<Drawable> drawables{};
    std::vector<Thing> things{}; ///< By drawable; of a group, its first member.
    std::vector<int> tiledRanks{}; ///< By drawable: its place in Tiled's order.
    std::vector<OverlappingPair> pairs{};

    /// Whether the settings draw the one that is behind in front.
    bool isWrong(const OverlappingPair& pair, const DepthSettings& settings) const;
    /// Whether their order rests on no guess.
    bool isSure(const OverlappingPair& pair) const;
};

Audit audit(const Stage& stage, const Rect& area, Progress* progress = nullptr);

/// A picture of `area` that is opaque where the scene looks different under `order` than under `Exact`.
/// With a `step` above 1 it is that many times smaller, as for `composite`, and `area` is in its pixels.
Picture wrongPixels(const Stage& stage, const Rect& area, Order order, int step = 1);

} // namespace terrace
