#pragma once

#include "draw/draw_list.h"

/// What it takes to give the very picture that Tiled's `tmxrasterizer` gives.
namespace terrace {

/// The part of the scene that it shows.
Rect tiledFrame(const Stage& stage);

/// On isometric maps with an odd tile size it rounds each layer's rows its own way, by up to a pixel.
/// The result is for DrawOptions::nudges.
std::map<int, RowNudges> rasterizerNudges(const Scene& scene);

} // namespace terrace
