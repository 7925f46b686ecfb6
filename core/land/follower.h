#pragma once

#include "draw/looks.h"
#include "edit/cell_sets.h"
#include "land/deriver.h"

namespace terrace {

/// Keeps the derived layers of one scene in step with it. It remembers what it has worked out, and so is not for two
/// threads at once. While a tileset is missing it leaves them all alone.
class Follower {
public:
    explicit Follower(std::shared_ptr<const ArtLibrary> art);

    /// `scene` is an edited copy of `before`, which was in step. Only the cells near a change are worked out again.
    /// What was changed on a derived layer itself is pinned, unless it is what would be derived.
    void follow(Scene& scene, const Scene& before);
    /// The same for the drafts of one drag, each of which begins from `committed`. A draft that only painted on from
    /// the one before costs no more than that step.
    Scene followDraft(const Scene& draft, const Scene& committed);
    /// Works everything out again, except for the pinned cells.
    void refresh(Scene& scene);

    /// The index of the rule that fills a cell of a layer of rules; -1 for none.
    int ruleAt(const Scene& scene, int layerId, Cell cell);

private:
    struct Known {
        Derived settings;
        Grid grid;
        std::vector<Shared<Tileset>> tilesets;
        std::vector<int> readableIds;
        std::shared_ptr<const Deriver> deriver;
    };
    struct Draft {
        Scene committed;
        Scene painted;
        Scene followed;
    };

    const Deriver& deriverOf(const Scene& scene, const Derived& derived);
    void pinWhereItDiffers(Scene& scene, std::size_t index, const CellSet& cells, bool emptyOnesToo);
    void rederive(Scene& scene, std::size_t index, const std::vector<Rect>& blocks);
    void putProps(Scene& scene, std::size_t index, const DerivedBlock& block);

    std::shared_ptr<const ArtLibrary> m_art;
    std::unique_ptr<Looks> m_looks;
    std::map<int, Known> m_known; ///< By the id of the lowest layer.
    std::optional<Draft> m_lastDraft;
};

/// The tile layers that rules on this layer may read: all but the derived ones from it upwards.
std::vector<int> readableLayerIds(const Scene& scene, int layerId);

/// Takes the layers that are gone, or of the wrong kind, out of `Scene::derived`. No entry is left with none.
void forgetLostLayers(Scene& scene);

void setPinned(Scene& scene, int layerId, const CellSet& cells, bool pinned);
/// Makes plain layers of it and of the others of its stack.
void bakeLayer(Scene& scene, int layerId);

} // namespace terrace
