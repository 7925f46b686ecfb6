#pragma once

#include "draw/stage.h"
#include "edit/links.h"

#include <QPainter>

namespace terrace {

class Canvas;

/// A radius, a cell or a route of a selected prop, where it is drawn.
struct ShownPlace {
    PlaceValue value{};
    int layerId = 0;
    Vec2 origin{0, 0}; ///< Where its prop stands.
};

/// None while a great many props are selected.
std::vector<ShownPlace> selectedPlaces(const Canvas& canvas);

/// The middle of the top of a layer's cell, as it is drawn.
Vec2 cellTop(const Stage& stage, int layerId, Cell cell);

/// Marks the cells, and joins them in their order.
void markRoute(QPainter& painter, const Stage& stage, int layerId, std::span<const Cell> cells);
void markPlaces(const Canvas& canvas, QPainter& painter);

} // namespace terrace
