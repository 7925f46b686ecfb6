#pragma once

#include "depth/drawable.h"
#include "draw/stage.h"

#include <functional>

namespace terrace {

/// One picture at whole pixels.
struct Sprite {
    const Picture* picture = nullptr;
    Point at{0, 0};
    Thing thing{};
    TileRef tile{};
    int drawable = -1; ///< In DrawList::drawables; -1 for ground and overlays.
    std::uint8_t opacity = 255;
    bool translucent = false;
    bool animated = false;
    bool cut = false; ///< Its picture is only a part of its tile's.
    BlendMode blend = BlendMode::Normal;
    int part = -1; ///< In DrawList::parts, once it has been cut to show one part of its solid.
    const SolidParts* parts = nullptr; ///< Of its drawable's solid, until then; null for a plain box.

    Rect rect() const { return Rect::at(at, picture->size()); }
    int alphaAt(int x, int y) const { return alphaOf(picture->at(x - at.x, y - at.y)); }
};

/// What to draw, from the back to the front. The canvas, picking, pictures and exports all take their order from
/// one of these. It is good for as long as its stage lives.
struct DrawList {
    std::vector<Sprite> sprites{};
    /// The sprites before `sortedBegin` are ground, and those from `sortedEnd` on are overlays.
    std::size_t sortedBegin = 0;
    std::size_t sortedEnd = 0;
    std::vector<Drawable> drawables{};
    std::vector<PicturePtr> held{};
    std::vector<Drawable> parts{};

    std::span<const Sprite> sorted() const { return std::span(sprites).subspan(sortedBegin, sortedEnd - sortedBegin); }
    /// What the exact order takes a sorted sprite to be: a part, or its whole drawable.
    const Drawable& sortedAs(const Sprite& sprite) const
    {
        return sprite.part >= 0 ? parts[sprite.part] : drawables[sprite.drawable];
    }
    void replaceSorted(std::span<const Sprite> others);
};

/// Pixels added to the tiles of even and of odd screen rows of an isometric layer.
using RowNudges = std::array<Vec2, 2>;

struct DrawOptions {
    std::optional<Order> order{}; ///< In place of the scene's own.
    std::int64_t time = 0; ///< Milliseconds into the animations.
    bool placeholders = false; ///< Missing art is hatched, not left out.
    bool sortedOnly = false; ///< Flat ground and overlays are left out.
    std::map<int, RowNudges> nudges{}; ///< By layer id.
    bool solidsOnly = false; ///< Scaled and turned props get a stand-in for their picture, which is costly to make.
    /// It gets the sprites of flat ground and of overlays in turn, and the list doesn't.
    std::function<void(const Sprite&, LayerRole)> takeFlat{};
};

/// The scene's depth settings, with the order that `options` asks for.
DepthSettings settingsFor(const Stage& stage, const DrawOptions& options);

/// Everything that touches `area`. Each pixel of the area comes out the same whatever area is asked for.
DrawList drawList(const Stage& stage, const Rect& area, const DrawOptions& options = {});

} // namespace terrace
