#pragma once

#include "edit/type_renames.h"
#include "model/scene.h"

namespace terrace {

/// The tileset as its file holds it, with no id and nothing from classes.
Tileset asInFile(Tileset tileset);
/// The types that a project's file holds or is to hold: not those that only one scene has brought.
TypeBook asInFile(TypeBook book);

/// The scene's tileset that lives in this file; null if it has none.
const Tileset* tilesetFrom(const Scene& scene, const std::string& path);

/// Makes the change from `before` to `after`, which are as in their file, to the scene's own copy. Where that copy
/// differs from `before` in the same setting, it keeps its value. Cells stay on their art when a sheet is resized.
void followTilesetChange(Scene& scene, const Tileset& before, const Tileset& after);

/// The same for a project's types. The things of the scene follow.
void followTypesChange(Scene& scene, const TypeBook& before, const TypeBook& after,
                       std::span<const TypeRename> renames = {});

/// The renames that undo these.
std::vector<TypeRename> reversed(std::vector<TypeRename> renames);

/// Gives the scene a project's types. Those that it had, and the project lacks, stay as its own.
void joinTypes(Scene& scene, TypeBook book);

} // namespace terrace
