#pragma once

#include "engines/godot/scene_text.h"
#include "engines/tile_layout.h"

namespace terrace {

/// The value that refers to a page of the bundle.
std::string godotTexture(GodotSceneText& text, int page);

/// What gives a node an opacity and, if Godot has it, a blend mode.
GodotSceneText::Values godotMixing(GodotSceneText& text, BlendMode blend, double opacity);

/// Adds a flat layer as a tile map, with Terrace's own columns and rows. False, with nothing added, where Godot's grids
/// can't put every picture on the same pixel and in the same order.
bool addGodotTileMap(GodotSceneText& text, const Bundle& bundle, std::span<const BundleSprite> layer,
                     const std::string& parent, Json metadata);

} // namespace terrace
