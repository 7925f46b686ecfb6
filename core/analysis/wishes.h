#pragma once

#include "depth/drawable.h"
#include "draw/stage.h"

namespace terrace {

/// A wish whose things are both there.
struct LiveWish {
    FrontWish wish{};
    Drawable front{};
    Drawable behind{};
    bool holds = false; ///< By the formula, with the present weights.
    bool conflicts = false; ///< No weights grant it, alone or together with some others.
};

struct WishSolution {
    std::vector<LiveWish> wishes{};
    /// The weights nearest to the present ones, neither negative, that grant every wish with a margin; the present
    /// ones if they grant all. Nothing if wishes conflict.
    std::optional<Vec2> weights{};
};

WishSolution solveWishes(const Stage& stage);

/// The stage's scene with the wish, in place of any other about the same pair, and with the weights solved.
Scene withWish(const Stage& stage, const FrontWish& wish);
/// The stage's scene without the wish, and with the weights solved from the rest.
Scene withoutWish(const Stage& stage, const FrontWish& wish);

} // namespace terrace
