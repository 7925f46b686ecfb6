#pragma once

#include "model/prop.h"

#include <functional>

namespace terrace {

/// The props of a layer in their stored order. They lie in small blocks that copies of the list share.
class PropList {
public:
    struct Block {
        std::vector<Prop> props;
        int lowestId = 0; ///< With `highestId`, lets a search skip the block.
        int highestId = 0;
    };

    std::size_t size() const;
    bool isEmpty() const { return m_blocks->empty(); }

    const Prop* find(int id) const;
    /// Null if there is none. The pointer is good until the list is next copied or changed; leave the id alone.
    Prop* edit(int id);
    void append(Prop prop);
    bool remove(int id);

    template <typename Visit>
    void forEach(Visit&& visit) const
    {
        for (const Shared<Block>& block : *m_blocks) {
            for (const Prop& prop : block->props)
                visit(prop);
        }
    }

    /// Unshares every block: keep it for changes to the whole scene.
    void editAll(const std::function<void(Prop&)>& change);

    /// Unshares only the blocks of the props that `wants` asks for.
    void editWhere(const std::function<bool(const Prop&)>& wants, const std::function<void(Prop&)>& change);

    std::vector<Prop> toVector() const;
    /// For caches: a block that two lists share holds the same props.
    const std::vector<Shared<Block>>& blocks() const { return *m_blocks; }

    bool sharesWith(const PropList& other) const { return m_blocks.sharesWith(other.m_blocks); }
    bool operator==(const PropList& other) const;

private:
    struct Place {
        std::size_t block;
        std::size_t index;
    };
    std::optional<Place> placeOf(int id) const;

    Shared<std::vector<Shared<Block>>> m_blocks;
};

} // namespace terrace
