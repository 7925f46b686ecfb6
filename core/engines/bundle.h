#pragma once

#include "depth/whole_orders.h"
#include "draw/stage.h"
#include "engines/export_place.h"
#include "model/character.h"
#include "model/progress.h"
#include "play/actors.h"
#include "play/covers.h"
#include "play/doors.h"

namespace terrace {

/// A rectangle of an atlas page.
struct AtlasFrame {
    int page = 0;
    Rect rect{};

    bool operator==(const AtlasFrame&) const = default;
};

struct BundleSprite {
    AtlasFrame frame{};
    Point at{0, 0};
    double opacity = 1;
    Thing thing{};
    int animation = -1; ///< In Bundle::animations; `frame` is then its first.
    bool translucent = false;
    // These are for pieces.
    double depth = 0;
    int order = 0;
    int regionId = 0;
    int groupId = 0; ///< The outermost.
    int cover = -1; ///< In Bundle::covers.

    Rect rect() const { return Rect::at(at, frame.rect.size()); }
};

/// Its frames have one size.
struct BundleAnimation {
    std::vector<AtlasFrame> frames{};
    std::vector<int> milliseconds{};
};

struct BundleCharacter {
    struct Frame {
        AtlasFrame frame{};
        Point offset{0, 0}; ///< From the foot to its top-left corner.
    };

    Character character{};
    std::map<std::pair<int, int>, Frame> frames{}; ///< By direction and frame; those that its clips use.
};

struct BundleActor {
    const Prop* prop = nullptr;
    int character = 0; ///< In Bundle::characters.
    Patrol patrol;
};

struct BundleOptions {
    std::optional<OrderSpan> limits{}; ///< In place of those that the scene's settings name.
    bool evenSizes = false; ///< Flat pictures get a clear column or row where they need one.
    bool withPlayer = false; ///< Even if that is only the stand-in.
};

/// What every exporter is written from. All order and depth is settled here.
struct Bundle {
    const Stage& stage;
    Rect bounds{}; ///< Around the map and its art.
    std::vector<Picture> pages{};
    std::vector<BundleSprite> ground{};
    std::vector<BundleSprite> pieces{};
    std::vector<BundleSprite> overlays{};
    std::vector<BundleAnimation> animations{};
    DepthRule walker{};
    OrderSpan orders{}; ///< Those of the pieces.
    OrderSpan limits{};
    bool ranked = false; ///< The scene's scale and bases don't fit the limits, so orders are ranks.
    bool stillsAnimations = false; ///< Some animated art was cut pixel by pixel, and so stands still.
    std::vector<StandingSolid> solids{};
    Covers covers{};
    std::vector<BundleCharacter> characters{};
    int player = -1; ///< In `characters`.
    std::vector<BundleActor> actors{}; ///< All but the player.
    Footing start{};
    std::vector<std::pair<Door, Footing>> doors{}; ///< Each with the spot where walkers come out of it.
    ExportPlace place{};

    const Scene& scene() const { return stage.scene(); }
    Picture pictureOf(const AtlasFrame& frame) const { return pages[frame.page].copy(frame.rect); }
    /// One for each change of atlas page.
    int drawCalls() const;
};

/// It is good for as long as the stage lives.
Bundle makeBundle(const Stage& stage, const BundleOptions& options = {}, Progress* progress = nullptr);

/// The runs of sprites for which `belongTogether` holds from each to the next.
template <typename Same>
std::vector<std::span<const BundleSprite>> runsOf(const std::vector<BundleSprite>& sprites, Same belongTogether)
{
    std::vector<std::span<const BundleSprite>> runs;
    for (std::size_t first = 0, end = 1; first < sprites.size(); first = end++) {
        while (end < sprites.size() && belongTogether(sprites[end - 1], sprites[end]))
            ++end;
        runs.push_back(std::span(sprites).subspan(first, end - first));
    }
    return runs;
}

inline bool onOneLayer(const BundleSprite& a, const BundleSprite& b)
{
    return a.thing.layerId == b.thing.layerId;
}

} // namespace terrace
