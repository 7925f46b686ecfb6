#pragma once

#include "depth/whole_orders.h"
#include "draw/stage.h"
#include "engines/bundle_sprite.h"
#include "engines/export_place.h"
#include "engines/shared_pictures.h"
#include "model/character.h"
#include "model/progress.h"
#include "play/actors.h"
#include "play/covers.h"
#include "play/doors.h"

#include <limits>

namespace terrace {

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
    /// The ground's pictures get pages of their own, and flat tiles of sorted layers join the ground where they can.
    bool tilesApart = false;
    bool layoutOnly = false; ///< Pages stay empty, and there are no solids and no doors.
};

/// What every exporter is written from. All order and depth is settled here.
struct Bundle {
    const Stage& stage;
    Rect bounds{}; ///< Around the map and its art.
    std::vector<Picture> pages{};
    FlatSprites ground{stage.scene().grid};
    std::vector<BundleSprite> pieces{};
    FlatSprites overlays{stage.scene().grid};
    std::unordered_map<int, SpriteWarp> warps{}; ///< By prop: those whose pictures are shared.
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
    std::span<const AtlasFrame> framesOf(const AtlasFrame& first, int animation) const
    {
        return animation >= 0 ? animations[animation].frames : std::span(&first, 1);
    }
    /// Null for a sprite that is drawn as it is.
    const SpriteWarp* warpOf(const BundleSprite& sprite) const;
    /// Around a sprite as it is seen.
    Rect boundsOf(const BundleSprite& sprite) const;
    /// One for each change of atlas page, and for each `longestBatch` sprites without one.
    int drawCalls(int longestBatch = std::numeric_limits<int>::max()) const;
};

/// It is good for as long as the stage lives.
Bundle makeBundle(const Stage& stage, const BundleOptions& options = {}, Progress* progress = nullptr);

} // namespace terrace
