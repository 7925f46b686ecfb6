#pragma once

#include "draw/pieces.h"
#include "model/progress.h"

namespace terrace {

/// A rectangle of an atlas page, placed in the scene.
struct BundleSprite {
    int page = 0;
    Rect frame{};
    Point at{0, 0};
    double depth = 0; ///< Of a piece.
    double opacity = 1;
    Thing thing{};
};

/// What every exporter is written from. All order and depth is settled here.
struct Bundle {
    Scene scene{};
    Rect bounds{}; ///< Around the map and its art.
    std::vector<Picture> pages{};
    std::vector<BundleSprite> ground{};
    std::vector<BundleSprite> pieces{};
    std::vector<BundleSprite> overlays{};
    DepthRule walker{};
};

Bundle makeBundle(const Stage& stage, Progress* progress = nullptr);

} // namespace terrace
