#pragma once

#include "depth/relation.h"
#include "draw/draw_list.h"

namespace terrace {

/// What a thing sorts as, which for a member of a group is the group. Nothing if it is gone, hidden or not sorted.
std::optional<Drawable> sortedAs(const Stage& stage, const Thing& thing);

/// Which of two things is in front under the scene's order, and why.
struct FrontAccount {
    enum class Cause { Apart, SameGroup, LaterLayer, LaterInLayer, LargerDepth, EqualDepth, Solids };

    Thing front{};
    Thing behind{};
    Cause cause = Cause::Apart; ///< `Apart`: their pictures don't meet, so neither is in front.
    double frontDepth = 0;
    double behindDepth = 0;
    bool exactAgrees = true;
    Reason exactReason = Reason::Tie; ///< For whichever `Exact` puts in front.
};

/// Nothing unless both are sorted.
std::optional<FrontAccount> accountFor(const Stage& stage, const Thing& a, const Thing& b);

} // namespace terrace
