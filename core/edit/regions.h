#pragma once

#include "model/scene.h"

namespace terrace {

/// Adds a region whose base point is the middle of its corners, and returns its id.
/// An outline that holds no area adds nothing, and gives 0.
int addRegion(Scene& scene, std::vector<Vec2> outline, std::string name);
/// Null for an unknown id.
Region* editRegion(Scene& scene, int id);
void removeRegion(Scene& scene, int id);
void moveRegion(Region& region, Vec2 by);
/// Whether the points don't all lie on one line.
bool holdsArea(std::span<const Vec2> outline);

} // namespace terrace
