#pragma once

#include "formats/syntax/json.h"

#include <functional>

/// Git can't merge two insertions at one place, such as the end of a list. So what has a random id is stored apart,
/// under "additions": in the order of its id, between the numbers of the bands, with the place where it belongs.
namespace terrace::files {

/// Moves the tilesets, layers, props, groups, regions and prefabs with random ids out of their lists.
void setAdditionsApart(Json& scene);

/// Puts them back. Props whose layer is gone get a new one, and a warning.
void takeAdditionsIn(Json& scene, const std::function<void(Place, const QString&)>& warn);

} // namespace terrace::files
