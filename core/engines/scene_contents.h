#pragma once

#include "draw/stage.h"
#include "engines/export_place.h"
#include "engines/json_stream.h"
#include "engines/json_values.h"

namespace terrace {

/// A tile's collision shape where a cell or a prop shows that tile, in scene pixels as it is drawn.
struct Collider {
    Thing thing{};
    PropShape shape = PropShape::Polygon;
    std::vector<Vec2> points{};
    double elevation = 0; ///< Of what it belongs to.
};

/// Those of hidden layers too, which is where collision tiles often lie.
std::vector<Collider> collidersOf(const Stage& stage);
/// A shape's outline in scene pixels, as it is drawn.
std::vector<Vec2> drawnOutline(const Stage& stage, const Prop& shape);

Json gridJson(const Grid& grid);
Json layerJson(const Scene& scene, const Layer& layer, const ExportPlace& place);
/// A prop's own class and properties, over those of its tile.
Json propJson(const Stage& stage, const Prop& prop, const ExportPlace& place);

/// How high a prop or a shape stands, in pixels.
double elevationOf(const Stage::PlacedProp& placed);

/// Adds what a bundle says about the scene besides its sprites and cells: layers, props, shapes, colliders, groups
/// and regions.
void addContents(JsonStream& root, const Stage& stage, const ExportPlace& place);

} // namespace terrace
