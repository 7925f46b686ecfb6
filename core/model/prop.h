#pragma once

#include "depth/parts.h"
#include "model/property.h"
#include "model/tile_ref.h"

#include <optional>

namespace terrace {

/// What a designer has said about a solid. A prop's values override its tile's; the rest is guessed.
struct SolidSpec {
    std::optional<double> footprintX{}; ///< Cells.
    std::optional<double> footprintY{};
    std::optional<double> height{}; ///< Pixels.
    std::optional<double> pivotX{}; ///< The pixel of the picture that is the middle of the footprint.
    std::optional<double> pivotY{};
    SolidParts parts{}; ///< With none, a footprint or a height that is set makes it one box.

    bool operator==(const SolidSpec&) const = default;
};

enum class ActorRole { Extra, Party, Player };

/// What makes an actor of a point, where it stands or paces, or of a path or a polygon, which it follows.
struct ActorSpec {
    std::string character{}; ///< Empty for a prop that is no actor.
    std::string clip{}; ///< Empty to walk if it moves, and else to idle.
    double degrees = 90; ///< Where it looks and paces, clockwise from east.
    double speed = 1; ///< Cells a second.
    double pace = 0; ///< Cells.
    ActorRole role = ActorRole::Extra;
    std::optional<int> sightRadius{}; ///< These two stand in for the scene's.
    std::optional<double> movement{};

    bool operator==(const ActorSpec&) const = default;
};

/// Ties a placed prop to the prefab that it came from.
struct PrefabLink {
    int prefabId = 0; ///< 0 for none.
    int copyId = 0; ///< The same for all the props that were placed together.
    int memberId = 0; ///< The id of its original, among the prefab's props.

    bool operator==(const PrefabLink&) const = default;
};

enum class PropShape { Tile, Rectangle, Ellipse, Capsule, Point, Polygon, Path, Text };

/// A sprite or a shape that lies anywhere, not in a cell: what Tiled calls an object.
struct Prop {
    int id = 0; ///< Unique in the scene, and never reused.
    std::string name{};
    std::string className{};
    PropShape shape = PropShape::Tile;
    TileRef tile{};
    /// In the grid's plane, on the ground: the art is drawn `elevation` higher. A sprite hangs here by its
    /// tileset's alignment; a shape, by its top-left corner.
    Vec2 position{0, 0};
    Vec2 size{0, 0}; ///< A sprite's is in pixels, and 0 means its picture's own; a shape's is in the plane.
    double rotation = 0; ///< Degrees clockwise about `position`.
    double opacity = 1;
    bool visible = true;
    std::vector<Vec2> points{}; ///< Of a polygon or path, from `position`.
    std::string text{};
    double elevation = 0; ///< Pixels.
    double depthOffset = 0;
    bool sortsBySolid = false; ///< Even on a layer that keeps its picture.
    bool looksLikeType = false; ///< It shows the picture of its type, whichever that is.
    int groupId = 0; ///< The sorting group that holds it; 0 for none.
    SolidSpec solid{};
    ActorSpec actor{};
    std::string templatePath{}; ///< The Tiled template that it came from; its values are filled in here.
    PrefabLink prefab{};
    Properties properties{};
    Extras extras{};
    Inherited inherited{};

    bool operator==(const Prop&) const = default;
};

} // namespace terrace
