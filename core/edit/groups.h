#pragma once

#include "model/scene.h"

#include <span>

namespace terrace {

/// The props, after every other member of their outermost groups.
std::vector<int> withGroupMates(const Scene& scene, std::span<const int> propIds);

/// The innermost group that holds all of the props; 0 for none.
int commonGroup(const Scene& scene, std::span<const int> propIds);

/// Makes a group of the props, and returns its id. Whole groups among them are nested in it, and it lies inside any
/// group that holds them all and more.
int groupProps(Scene& scene, std::span<const int> propIds, std::string name);

/// Dissolves the outermost groups of the props. The groups inside those stay.
void ungroupProps(Scene& scene, std::span<const int> propIds);

void dropEmptyGroups(Scene& scene);

/// Moves a prop past the next member or nested group of its own group and layer. False if there is none.
bool moveInGroup(Scene& scene, int propId, bool forward);

} // namespace terrace
