#pragma once

#include "draw/stage.h"
#include "model/progress.h"

namespace terrace {

/// Whether the order sorts by one number that weights or offsets can tune.
bool isFittable(Order order);

struct WeightFit {
    Scene scene{}; ///< Fitted; unchanged if nothing better was found.
    std::int64_t wrongBefore = 0; ///< Pixels that differ from `Exact`.
    std::int64_t wrongAfter = 0;
    int changedOffsets = 0;
    bool weightsSuffice = true; ///< Some weights put every pair right with no new offset.
    Rect worst{}; ///< Around the pair with the most wrong pixels before.
};

/// Finds the weights, under `Formula`, and then the offsets of props outside groups, with the fewest wrong pixels.
/// Wishes that hold go on holding.
WeightFit fitWeights(const Stage& stage, Progress* progress = nullptr);

/// The scene in `area`, with the pixels that its order gets wrong in `colour`.
Picture pictureOfFaults(const Stage& stage, const Rect& area, Pixel colour);

} // namespace terrace
