#pragma once

#include "engines/bundle.h"
#include "engines/godot/scene_text.h"

namespace terrace {

/// The value that refers to a page of the bundle.
std::string godotTexture(GodotSceneText& text, int page);
/// What gives a node an opacity and, if Godot has it, a blend mode.
GodotSceneText::Values godotMixing(GodotSceneText& text, BlendMode blend, double opacity);
/// A sprite's node, but for its parent and its name. `origin` is where it lies, and `parentOrigin` where its parent
/// does.
GodotSceneText::Node godotSprite(GodotSceneText& text, const Bundle& bundle, const BundleSprite& sprite, Vec2 origin,
                                 Vec2 parentOrigin = {0, 0});

using NameOfThing = std::function<std::string(const Thing&)>;
/// Adds some of the pieces, by their rising places in the bundle's list. A node's y is its depth, and its offset puts
/// the picture back. Each is told its place if they are `numbered`.
void addGodotPieces(GodotSceneText& text, const Bundle& bundle, std::span<const int> places, const std::string& parent,
                    const NameOfThing& nameOf, bool numbered);
/// A collision shape for a closed outline, or one for each stretch of an open one. Points are from `origin`.
void addGodotOutline(GodotSceneText& text, const GodotSceneText::Node& like, bool isClosed, std::vector<Vec2> points,
                     Vec2 origin);

} // namespace terrace
