#pragma once

#include "depth/relation.h"
#include "draw/draw_list.h"

namespace terrace {

/// A drawable of a cycle, with its sprites in their inner order.
struct CycleMember {
    const Drawable* drawable = nullptr;
    std::span<const Sprite> sprites{};
};

/// Cuts sprites that each hide part of another into parts that can be drawn in turn, and gives those from the back to
/// the front. The list holds their pictures. Where a pixel goes depends only on what covers that pixel, so the picture
/// is the same whatever `area` is. It is quickest if the members come in nearly the right order.
std::vector<Sprite> cutCycle(std::span<const CycleMember> members, const Relation& relation, const Rect& area,
                             DrawList& list);

} // namespace terrace
