#pragma once

#include "depth/rect_index.h"
#include "draw/looks.h"

#include <unordered_map>

namespace terrace {

/// Finds the props of one layer by where they are on screen. After an edit it keeps the index of the scene
/// before and lists only the changed blocks beside it, so moving one prop costs the same in any scene.
class PropIndex {
public:
    /// A prop, measured. Pixels leave out the layer's offset.
    struct Entry {
        const Prop* prop = nullptr;
        Vec2 anchor{0, 0}; ///< Its position on screen, at ground level.
        PropFigure figure{}; ///< Of a sprite.
        Rect bounds{}; ///< Around its art or its shape, as drawn.
    };
    struct Hit {
        const Entry* entry;
        std::int64_t place; ///< Rises along the layer's list.
    };

    /// `previous` must have been made with the same grid and looks.
    PropIndex(const PropList& props, const Grid& grid, const Looks& looks, const PropIndex* previous);

    /// In the order of the layer's list.
    std::vector<Hit> find(const Rect& area) const;
    const Entry* find(int propId) const;
    /// The sprites that belong to a sorting group, in list order.
    std::vector<const Entry*> grouped() const;
    bool hasShapes() const;
    bool hasSprites() const;
    const PropList& props() const { return m_props; }

private:
    struct Block {
        Shared<PropList::Block> props;
        std::vector<Entry> entries;
        bool hasShapes = false;
        bool hasSprites = false;
        bool hasGroups = false;
    };
    struct Base {
        std::vector<std::shared_ptr<const Block>> blocks;
        std::vector<std::pair<int, int>> owners; ///< The block and the entry of each rectangle.
        std::unordered_map<const PropList::Block*, int> slotOfBlock;
        RectIndex index;
    };

    void rebase();

    PropList m_props;
    std::vector<std::shared_ptr<const Block>> m_blocks; ///< In list order.
    std::shared_ptr<const Base> m_base;
    std::vector<int> m_placeOfSlot; ///< Where each of the base's blocks is in `m_blocks`; -1 once it is gone.
    std::vector<int> m_fresh; ///< Those of `m_blocks` that the base doesn't know.
};

} // namespace terrace
