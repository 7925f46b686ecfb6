#include "canvas/marks.h"

#include "canvas/qt_geometry.h"
#include "draw/shapes.h"
#include "grid/lattice.h"

#include <unordered_set>

namespace terrace {
namespace {

const QColor rimColour(0, 0, 0, 120);

QColor washOf(QColor colour)
{
    colour.setAlpha(36);
    return colour;
}

void markShape(QPainter& painter, const Prop& prop, const Grid& grid, Vec2 offset, const QColor& colour)
{
    const QPolygonF outline = toQt(shapeOutline(prop, grid)).translated(toQt(offset));
    if (prop.shape == PropShape::Point) {
        markDot(painter, fromQt(outline.first()), colour, 4.5);
        return;
    }
    if (isClosed(prop.shape) && prop.shape != PropShape::Text) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(washOf(colour));
        painter.drawPolygon(outline);
    }
    markLine(painter, outline, colour, isClosed(prop.shape));
    if (prop.shape == PropShape::Text) {
        painter.save();
        painter.translate(outline.first());
        painter.rotate(prop.rotation);
        QFont font = painter.font();
        font.setPixelSize(16);
        painter.setFont(font);
        const QRectF box(0, 0, prop.size.x, prop.size.y);
        for (const bool shadow : {true, false}) {
            painter.setPen(shadow ? Qt::black : Qt::white);
            painter.drawText(box.translated(shadow ? QPointF(1, 1) : QPointF()), Qt::TextWordWrap | Qt::TextDontClip, QString::fromStdString(prop.text));
        }
        painter.restore();
    }
}

} // namespace

QPen markPen(const QColor& colour, double width, Qt::PenStyle style)
{
    QPen pen(colour, width, style, Qt::RoundCap, Qt::RoundJoin);
    pen.setCosmetic(true);
    return pen;
}

void markLine(QPainter& painter, const QPolygonF& points, const QColor& colour, bool closed)
{
    painter.setBrush(Qt::NoBrush);
    for (const QPen& pen : {markPen(rimColour, 3.5), markPen(colour)}) {
        painter.setPen(pen);
        if (closed)
            painter.drawPolygon(points);
        else
            painter.drawPolyline(points);
    }
}

void markDot(QPainter& painter, Vec2 at, const QColor& colour, double radius)
{
    const double size = radius / painter.transform().m11();
    painter.setPen(markPen(QColor(0, 0, 0, 180), 1.2));
    painter.setBrush(colour);
    painter.drawEllipse(toQt(at), size, size);
}

void markLabel(QPainter& painter, Vec2 at, const QString& text, const QColor& colour)
{
    painter.save();
    QRectF plate = painter.fontMetrics().boundingRect(QRect(), Qt::AlignCenter, text).adjusted(-4, -1, 4, 1);
    plate.moveCenter(painter.transform().map(toQt(at)));
    painter.resetTransform();
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(16, 18, 22, 200));
    painter.drawRoundedRect(plate, 3, 3);
    painter.setPen(colour);
    painter.drawText(plate, Qt::AlignCenter, text);
    painter.restore();
}

void markCells(QPainter& painter, const Stage& stage, int layerId, std::span<const Cell> cells, const QColor& colour)
{
    const Grid& grid = stage.scene().grid;
    const Vec2 offset = stage.layer(layerId) ? stage.layer(layerId)->state.offset : Vec2(0);
    const std::unordered_set<Cell, CellHash> members(cells.begin(), cells.end());
    const QPolygonF corners = toQt(grid.corners());
    QList<QLineF> border;
    painter.setPen(Qt::NoPen);
    painter.setBrush(washOf(colour));
    painter.setRenderHint(QPainter::Antialiasing, false);
    for (const Cell cell : members) {
        const QPolygonF outline = corners.translated(toQt(stage.projection().cellCentre(cell) + offset - Vec2(0, stage.scene().heights.at(cell))));
        painter.drawConvexPolygon(outline);
        for (int i = 0; i < outline.size(); ++i) {
            const Cell next = grid.moved(cell, directions(grid)[i]);
if (!members.contains(next) || stage.scene().heights.at(next) != stage.scene().heights.at(cell))
                border << QLineF(outline[i], outline[(i + 1) % outline.size()]);
        }
    }
    painter.setRenderHint(QPainter::Antialiasing);
    for (const QPen& pen : {markPen(rimColour, 3.5), markPen(colour)}) {
        painter.setPen(pen);
        painter.drawLines(border);
    }
}

void markShapes(QPainter& painter, const Stage& stage, const Rect& area)
{
    constexpr int mostShapes = 2000;
    int drawn = 0;
    for (const StagedLayer& staged : stage.layers()) {
        if (!staged.props || !staged.state.visible || !staged.props->hasShapes())
            continue;
        for (const Stage::PlacedProp& placed : stage.propsIn(staged, area)) {
            if (const Prop& prop = *placed.entry->prop; !prop.tile && prop.visible && ++drawn <= mostShapes)
                markShape(painter, prop, stage.scene().grid, placed.offset(), mark::shape);
        }
    }
}

void markSelectedProps(QPainter& painter, const Stage& stage, std::span<const int> propIds, const Rect& area)
{
    constexpr std::size_t mostMarked = 500;
    for (const int id : propIds.first(std::min(propIds.size(), mostMarked))) {
        const Stage::PlacedProp placed = stage.prop(id);
        if (!placed || !placed.bounds().intersects(area))
            continue;
        if (!placed.entry->prop->tile) {
            markShape(painter, *placed.entry->prop, stage.scene().grid, placed.offset(), mark::selection);
            continue;
        }
        markLine(painter, QRectF(toQt(placed.bounds())), mark::selection);
        markDot(painter, placed.foot() - Vec2(0, placed.groundHeight), mark::selection);
    }
}

} // namespace terrace
