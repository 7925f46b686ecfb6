#pragma once

#include "draw/prop_index.h"
#include "model/diff.h"

namespace terrace {

class Groups;

/// A layer that holds something, with what is worked out once to draw it.
struct StagedLayer {
    const Layer* layer = nullptr;
    LayerState state{};
    int rank = 0; ///< Its place in the scene, from the bottom.
    std::shared_ptr<const PropIndex> props{}; ///< Of a layer of props.
};

/// A scene that is ready to be drawn. It never changes, and is safe to use from any thread.
class Stage {
public:
    /// Whatever `previous` worked out that still holds is reused. `slides` are added to the layers' offsets.
    Stage(Scene scene, std::shared_ptr<const ArtLibrary> art, const Stage* previous = nullptr, Slides slides = {});
    Stage(const Stage&) = delete;
    Stage& operator=(const Stage&) = delete;

    const Scene& scene() const { return m_scene; }
    const std::shared_ptr<const ArtLibrary>& art() const { return m_art; }
    const Slides& slides() const { return m_slides; }
    const Projection& projection() const { return m_projection; }
    const Looks& looks() const { return *m_looks; }
    /// From the bottom up, hidden ones too.
    const std::vector<StagedLayer>& layers() const { return m_layers; }
    const StagedLayer* layer(int id) const;

    /// The pixels of the map's cells; of an endless map, of those in use.
    Rect mapRect() const;

    struct PlacedProp {
        const StagedLayer* layer = nullptr;
        const PropIndex::Entry* entry = nullptr;
        int groundHeight = 0; ///< Of the cell that it stands on.

        explicit operator bool() const { return entry != nullptr; }
        /// Where it stands on screen, at ground level; for a shape, its position.
        Vec2 foot() const;
        /// What its layer and its ground add to where it is drawn.
        Vec2 offset() const { return layer->state.offset - Vec2(0, groundHeight); }
        /// Around it as it is drawn.
        Rect bounds() const;
    };
    PlacedProp prop(int id) const;
    PlacedProp place(const StagedLayer& layer, const PropIndex::Entry& entry) const;
    /// The props of a layer that are drawn partly in `area`, in list order.
    std::vector<PlacedProp> propsIn(const StagedLayer& layer, const Rect& area) const;

    const Groups& groups() const { return *m_groups; }
    /// No cell is raised further than this.
    int highestGround() const { return m_highestGround; }

private:
    Scene m_scene;
    std::shared_ptr<const ArtLibrary> m_art;
    Slides m_slides;
    Projection m_projection;
    std::shared_ptr<const Looks> m_looks;
    std::vector<StagedLayer> m_layers;
    int m_highestGround = 0;
    std::shared_ptr<const Groups> m_groups;
};

/// The pixels that may look different on the two stages; `Rect::everything()` alone if that could be any.
std::vector<Rect> changedPixels(const Stage& before, const Stage& after);

} // namespace terrace
