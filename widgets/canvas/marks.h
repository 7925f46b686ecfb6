#pragma once

#include "draw/stage.h"

#include <QPainter>

namespace terrace {

/// Marks are drawn over the art, in scene pixels, with lines that keep their width at any zoom.
/// Their colours are fixed, because they must stand out from art, not from a theme.
namespace mark {
constexpr QRgb cursor = 0xFFFFFFFF;
constexpr QRgb selection = 0xFF4DA3FF;
constexpr QRgb shape = 0xFFFFC857;
constexpr QRgb link = 0xFF5FF0D0;
constexpr QRgb danger = 0xFFFF5A5A;
} // namespace mark

QPen markPen(const QColor& colour, double width = 1.5, Qt::PenStyle style = Qt::SolidLine);

/// A line with a dark rim, so that it shows on any art.
void markLine(QPainter& painter, const QPolygonF& points, const QColor& colour, bool closed = true);
void markDot(QPainter& painter, Vec2 at, const QColor& colour, double radius = 3.5);
/// Plain text on a dark plate, centred on `at`, the same size at any zoom.
void markLabel(QPainter& painter, Vec2 at, const QString& text, const QColor& colour = Qt::white);
/// What that covers, in the view's pixels.
QRectF labelPlate(const QPainter& painter, Vec2 at, const QString& text);

/// Tints the cells of a layer and draws the outline of their union.
void markCells(QPainter& painter, const Stage& stage, int layerId, std::span<const Cell> cells, const QColor& colour);

/// The same for those of a set that lie in `area`. Of a great many it draws only the outline.
void markCellSet(QPainter& painter, const Stage& stage, int layerId, const CellMap<bool>& cells, const Rect& area,
                 const QColor& colour);

void markShapes(QPainter& painter, const Stage& stage, const Rect& area);
void markSelectedProps(QPainter& painter, const Stage& stage, std::span<const int> propIds, const Rect& area);

} // namespace terrace
