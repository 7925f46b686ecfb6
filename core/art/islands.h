#pragma once

#include "art/picture.h"
#include "model/progress.h"

#include <vector>

namespace terrace {

/// The rectangles around the separate pieces of art in a picture, in reading order. No two overlap. A crumb, such as
/// a loose leaf, goes with the art beside it. None if the art falls into more than `mostIslands` pieces.
std::vector<Rect> findIslands(const Picture& picture, Progress* progress = nullptr);

constexpr int mostIslands = 10'000;

} // namespace terrace
