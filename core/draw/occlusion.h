#pragma once

#include "draw/draw_list.h"

namespace terrace {

/// A sprite that is sorted with the scene without being part of it.
struct Guest {
    PicturePtr picture{};
    Point at{0, 0};
    Drawable drawable{};

    /// Stands `picture` with its `solid.pivot` on `foot`, raised by `elevation`.
    static Guest standing(const Stage& stage, PicturePtr picture, const ArtSolid& solid, Vec2 foot, double elevation);
    /// What a draw list calls the guest with this index.
    static Thing thing(int index) { return {0, -1 - index}; }
};

/// `drawList`, with guests among the sorted sprites.
DrawList drawListWith(std::span<const Guest> guests, const Stage& stage, const Rect& area, const DrawOptions& options);

/// Some things to watch, and what hides them.
struct Occlusion {
    std::vector<Guest> guests{};
    std::vector<Thing> subjects{}; ///< Sorted, as `hiders` is.
    std::vector<Thing> hiders{};
    std::vector<Rect> pixels{}; ///< Around each of both.
};

/// The subjects are the guests and the props.
Occlusion findOcclusion(const Stage& stage, std::vector<Guest> guests, std::span<const int> propIds,
                        const DrawOptions& options);

enum class OcclusionStyle { Tint, Fade, Silhouette };

/// Makes a list show what hides the subjects.
void showOcclusion(DrawList& list, const Occlusion& occlusion, OcclusionStyle style);

/// Gives a sprite a picture of its own, with `share` / 255 of an opaque colour mixed in.
void recolour(Sprite& sprite, DrawList& list, Pixel colour, int share);

} // namespace terrace
