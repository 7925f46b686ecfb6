#pragma once

#include "model/scene.h"

/// Terrace's own settings, such as `Tile::blocked` and a prop's solid, always hold the value in force, so whoever
/// reads them needs no types. A thing's `inherited` lists those that its class gave, and files leave them out.
namespace terrace {

/// Gives the thing the settings of its class as that is now, wherever it has none of its own.
void inheritSettings(const Scene& scene, Prop& prop);
void inheritSettings(const TypeBook& book, Tileset& tileset); ///< With its tiles.
void inheritSettings(const TypeBook& book, Layer& layer); ///< Without its props.
/// The scene's own settings only.
void inheritSettings(Scene& scene);

/// As a file holds it.
Scene withoutInherited(Scene scene);
Tileset withoutInherited(Tileset tileset);

/// Whether the setting that travels as this property has its value from the thing's class.
bool isInherited(const Inherited& inherited, std::string_view property);

/// Drops the thing's own value of the setting that travels as this property. `inheritSettings` then gives it one.
void resetSetting(Prop& prop, std::string_view property);
void resetSetting(Tile& tile, std::string_view property);
void resetSetting(Layer& layer, std::string_view property);

/// A type's solid is its fields `footprintX`, `solidHeight` and so on.
SolidSpec solidOf(const ThingType& type);
void setSolid(ThingType& type, const SolidSpec& solid);
bool isSolidField(const TypeField& field);

} // namespace terrace
