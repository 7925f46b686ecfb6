#pragma once

#include "draw/draw_list.h"

namespace terrace {

/// The sorting groups of a stage, each measured as the one thing that it sorts as.
class Groups {
public:
    explicit Groups(const Stage& stage);

    /// Makes one drawable of the sprites of each outermost group in a gathered list.
    void merge(DrawList& list) const;

    /// The outermost group that holds a sprite prop of a sorted layer; 0 for none.
    int rootOf(int propId) const;
    /// Null for an id that `rootOf` never gives.
    const Drawable* drawable(int rootId) const;

private:
    struct Member {
        int rootId;
        int place; ///< In the inner order.
    };

    std::unordered_map<int, Member> m_members; ///< By prop id.
    std::unordered_map<int, Drawable> m_roots;
};

/// `groupId` and the groups that hold it, from the outermost in.
std::vector<int> groupPath(const Scene& scene, int groupId);

} // namespace terrace
