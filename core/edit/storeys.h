#pragma once

#include "draw/stage.h"

namespace terrace {

/// The commonest height of the walls that stand in the scene; with none, a height that suits its walkers.
double guessStoreyHeight(const Stage& stage);

/// Call it before a layer of `scene`, which `stage` shows, is given a floor. If it is the first, the storey height is
/// guessed. Floors that were there before stay as they are.
void prepareFirstFloor(Scene& scene, const Stage& stage);

struct StoreyNames {
    std::string group{};
    std::string floor{};
    std::string walls{};
    std::string props{};
};

/// The number of the floor that `addStorey` would add.
int nextFloor(const Scene& scene);

/// Adds a group one storey above the highest, with a layer each for its floor, its walls and its props. Returns the id
/// of the floor's layer.
int addStorey(Scene& scene, const Stage& stage, const StoreyNames& names);

} // namespace terrace
