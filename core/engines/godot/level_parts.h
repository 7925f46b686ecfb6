#pragma once

#include "engines/godot/node_names.h"
#include "engines/godot/sprites.h"
#include "engines/scene_contents.h"

#include <QStringList>

#include <set>

namespace terrace {

// What the scenes for Godot 3 and Godot 4 have in common.

/// The root, with `pages` and the bundle's rules as its metadata `textures` and `terrace`. `addData` adds to the rules.
void addGodotRoot(GodotSceneText& text, const Bundle& bundle, const GodotSceneText::Values& values,
                  const std::set<int>& pages, const std::function<void(JsonStream&)>& addData);
/// The pages that sprites and characters use.
std::set<int> pagesOfSprites(const Bundle& bundle, const std::function<bool(int layerId)>& isTileMap);
/// A flat layer that is no tile map. `skips` may be empty.
void addGodotSpriteLayer(GodotSceneText& text, const Bundle& bundle, const FlatSprites& sprites,
                         const FlatSprites::Run& run, const std::string& parent, const GodotNames& names,
                         const std::function<bool(const BundleSprite&)>& skips = {});
QString madeOfSpritesWarning(const Layer& layer);
/// `project.godot` and `main.tscn`, which plays this map.
void addGodotProject(ExportSink& sink, const Bundle& bundle, int major);

} // namespace terrace
