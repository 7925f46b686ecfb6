#pragma once

#include "model/scene.h"

#include <QString>

/// Mends what the rest of the program takes for granted, and a merge can break.
namespace terrace::files {

/// Gives ids to the things that have none, and new ones to those that share one. What refers to them follows. Returns
/// warnings that say what changed, and where it had to guess.
std::vector<QString> repairIds(Scene& scene);

/// Has each layer follow its group, and frees those whose group is gone. The ids must be unique. Returns warnings;
/// throws FileError for groups that hold each other or lie too deep.
std::vector<QString> repairLayerTree(Scene& scene);

} // namespace terrace::files
