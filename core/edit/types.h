#pragma once

#include "draw/looks.h"
#include "model/scene.h"

namespace terrace {

/// Gives the scene these types, and its things their pictures and settings. It adds the tilesets that those need.
void applyTypes(Scene& scene, Shared<TypeBook> book);

/// Does the same for only what an edit has added or changed since `before`. `Document` calls it after every edit.
void followTypes(Scene& scene, const Scene& before);

/// For a scene whose own types are about to give way to those of the same names in `stronger`: the fields that those
/// lack become properties of its props. Returns the names of the types that have such fields.
std::vector<std::string> keepShadowedFields(Scene& scene, const TypeBook& stronger);

/// The tile as a type holds it; nothing for a tile that the scene lacks.
std::optional<TypePicture> typePictureOf(const Scene& scene, TileRef tile);
/// The picture as a tile of the scene; none if the scene lacks its tileset.
TileRef findPicture(const Scene& scene, const TypePicture& picture);
/// The same, but adds the tileset if need be. None if its file is missing.
TileRef carryPicture(Scene& scene, const TypePicture& picture);

/// Makes the prop a thing of the type, with the type's picture if that has one. An empty name takes its type away.
void giveType(Scene& scene, int propId, const std::string& typeName);

/// Stands a thing with its foot on a pixel of the scene, and returns its id, or 0. `looks` must be those of a scene
/// that has the type's picture already: see `carryPicture`.
int placeThing(Scene& scene, const Looks& looks, int layerId, const ThingType& type, Vec2 foot, int snapDivisions = 0);

} // namespace terrace
