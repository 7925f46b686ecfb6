#pragma once

#include "draw/looks.h"

namespace terrace {

/// Rules that put the scene's own pictures of cliffs and slopes where the painted height changes. They are found by
/// the words cliff, ledge, slope and ramp, in the names of terrains by edges and of pieces.
std::vector<Rule> cliffRules(const Scene& scene, const Looks& looks);

/// Adds a layer with those rules, and returns its id; 0 if there are none.
int addCliffLayer(Scene& scene, const Looks& looks, std::string name, int aboveLayerId);

/// Whether a layer of cliffs was ever added. The height brush then adds no other, even if that one was removed.
bool hasHadCliffs(const Scene& scene);

} // namespace terrace
