#pragma once

#include "play/walkways.h"
#include "support/sketch.h"

namespace terrace::test {

/// A house of two storeys on the cells from 2 to 5, with a narrow door at (3.5, 6), steep stairs that climb from
/// (2.5, 4) to (2.5, 3), and a roof of planks with gaps between them. The members are the ids of props.
struct House : Sketch {
    static constexpr int upstairs = 96;

    House();

    /// A walkable prop, from the low corner of its footprint.
    int addFloor(Vec2 low, Vec2 footprint, int height, double elevation, Rise rises = Rise::None);
    /// An actor that walks along points of the ground, or stands on the only one.
    int addActor(const std::vector<Vec2>& route, double elevation = 0, ActorRole role = ActorRole::Extra);
    Footing at(Vec2 ground, double elevation = 0) const { return {scene.grid.groundToPixel(ground), elevation}; }
    /// It has the art of the built-in characters too.
    std::shared_ptr<const Stage> playable() const;

    std::vector<int> groundStorey; ///< The walls, the stairs and a crate.
    std::vector<int> upperStorey; ///< The floor, the walls and a crate.
    std::vector<int> roof; ///< The planks and a chimney.
};

} // namespace terrace::test
