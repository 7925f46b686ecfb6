#pragma once

#include "model/blend_mode.h"
#include "model/cell_map.h"
#include "model/prop_list.h"
#include "model/tileset.h"

namespace terrace {

enum class LayerKind { Tiles, Props, Image, Group };

enum class LayerRole {
    Ground, ///< Flat, and drawn first, in layer order.
    Sorted, ///< Interleaves with every other sorted layer.
    Overlay, ///< Drawn last, in layer order.
};

using TileMap = CellMap<TileRef>;

struct Layer {
    int id = 0; ///< Unique in the scene, from 1.
    int parentId = 0; ///< The group that holds it; 0 for none.
    LayerKind kind = LayerKind::Tiles;
    std::string name{};
    std::string className{};
    LayerRole role = LayerRole::Ground;
    bool visible = true;
    bool locked = false;
    double opacity = 1;
    std::optional<Colour> tint{};
    BlendMode blend = BlendMode::Normal; ///< As in Tiled, a group's is not handed down to its layers.
    Vec2 offset{0, 0}; ///< Pixels. A layer moved straight up counts as raised by that much.
    Vec2 parallax{1, 1};
    int floor = 0;
    std::optional<double> weight{}; ///< Stands in for floor x floor weight.
    /// It is part of a finished picture: between two such layers, and within one, the exact order follows Tiled's
    /// wherever only a guessed solid speaks against that.
    bool keepsPicture = false;
    double thickness = 0; ///< Of ground: how many pixels its top, where things stand, is drawn above its cells.
    bool blocksWalkers = false; ///< Walkers keep out of its painted cells, even while it is hidden.

    TileMap tiles{};

    PropList props{};
    bool keepsPropOrder = false; ///< Where nothing sorts them, props go in list order, not from the top down.

    ImageRef image{};
    bool repeatX = false;
    bool repeatY = false;

    Properties properties{};
    Extras extras{};
    Inherited inherited{};

    bool operator==(const Layer&) const = default;
};

} // namespace terrace
