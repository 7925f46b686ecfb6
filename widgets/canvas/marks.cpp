#include "canvas/marks.h"

#include "canvas/qt_geometry.h"
#include "canvas/text_marks.h"
#include "canvas/type_badge.h"
#include "draw/shapes.h"
#include "grid/lattice.h"
#include "model/values.h"
#include "play/standing_solids.h"

#include <unordered_set>

namespace terrace {
namespace {

const QColor rimColour(0, 0, 0, 120);

QColor washOf(QColor colour)
{
    colour.setAlpha(36);
    return colour;
}

void markShape(QPainter& painter, const Scene& scene, const Prop& prop, Vec2 offset, bool isSelected)
{
    const Grid& grid = scene.grid;
    const ThingType* type = typeOf(scene, prop);
    const QColor colour = isSelected ? mark::selection : type ? type->colour.argb : mark::shape;
    const ThingType* badge = badgeTypeOf(scene, prop);
    const QPolygonF outline = toQt(shapeOutline(prop, grid)).translated(toQt(offset));
    if (prop.shape == PropShape::Point && badge) {
        if (isSelected)
            markDot(painter, fromQt(outline.first()), colour, badgeRadius(grid, painter.transform().m11()) + 3);
        return markBadge(painter, grid, fromQt(outline.first()), *badge);
    }
    if (prop.shape == PropShape::Point) {
        if (const ActorSpec& actor = prop.actor; actor.pace > 0 && !actor.character.empty())
            markLine(
                painter,
                {{outline.first(), outline.first() + toQt(rotated({actor.pace, 0}, actor.degrees) * strideOf(grid))}},
                colour, false);
        markDot(painter, fromQt(outline.first()), colour, prop.actor.character.empty() ? 4.5 : 2.5);
        return;
    }
    if (prop.shape == PropShape::Text) {
        markText(painter, scene, prop, outline.first());
        if (!isSelected)
            return;
    }
    if (isClosed(prop.shape)) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(washOf(colour));
        painter.drawPolygon(outline);
    }
    // The routes of a whole village would hide it.
    if (!prop.actor.character.empty() && !isSelected) {
        painter.setPen(markPen(QColor(255, 255, 255, 150), 1, Qt::DashLine));
        return painter.drawPolyline(isClosed(prop.shape) ? QPolygonF(outline + QPolygonF({outline.first()})) : outline);
    }
    markLine(painter, outline, colour, isClosed(prop.shape));
    if (badge)
        markBadge(painter, grid, fromQt(outline.boundingRect().center()), *badge);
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

QRectF labelPlate(const QPainter& painter, Vec2 at, const QString& text)
{
    QRectF plate = painter.fontMetrics().boundingRect(QRect(), Qt::AlignCenter, text).adjusted(-4, -1, 4, 1);
    plate.moveCenter(painter.transform().map(toQt(at)));
    return plate;
}

void markLabel(QPainter& painter, Vec2 at, const QString& text, const QColor& colour)
{
    painter.save();
    const QRectF plate = labelPlate(painter, at, text);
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
        const QPolygonF outline = corners.translated(
            toQt(stage.projection().cellCentre(cell) + offset - Vec2(0, stage.scene().heights.at(cell))));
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

void markCellSet(QPainter& painter, const Stage& stage, int layerId, const CellMap<bool>& cells, const Rect& area,
                 const QColor& colour)
{
    constexpr std::size_t mostToTint = 3000;
    const Grid& grid = stage.scene().grid;
    const Vec2 offset = stage.layer(layerId) ? stage.layer(layerId)->state.offset : Vec2(0);
    const Rect seen = grid.cellsUnder(area.translated(-rounded(offset)).grown(stage.highestGround()));
    std::vector<Cell> shown;
    cells.forEach([&](Cell cell, bool) {
        if (seen.contains(cell.x, cell.y))
            shown.push_back(cell);
    });
    if (shown.size() <= mostToTint)
        return markCells(painter, stage, layerId, shown, colour);

    const std::vector<Vec2> corners = grid.corners();
    CellMap<bool>::Reader members(cells);
    QList<QLineF> border;
    for (const Cell cell : shown) {
        const Vec2 centre = stage.projection().cellCentre(cell) + offset;
        for (std::size_t i = 0; i < corners.size(); ++i) {
            if (!members.at(grid.moved(cell, directions(grid)[i])))
                border << QLineF(toQt(centre + corners[i]), toQt(centre + corners[(i + 1) % corners.size()]));
        }
    }
    painter.setPen(markPen(colour, 1));
    painter.drawLines(border);
}

void markShapes(QPainter& painter, const Stage& stage, const Rect& area)
{
    constexpr int mostShapes = 2000;
    int drawn = 0;
    for (const StagedLayer& staged : stage.layers()) {
        if (!staged.props || !staged.state.visible || !staged.props->hasShapes())
            continue;
        for (const Stage::PlacedProp& placed : stage.propsIn(staged, area)) {
            const Prop& prop = *placed.entry->prop;
            if (prop.tile || !prop.visible || ++drawn > mostShapes)
                continue;
            markShape(painter, stage.scene(), prop, placed.offset(), false);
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
            markShape(painter, stage.scene(), *placed.entry->prop, placed.offset(), true);
            continue;
        }
        markLine(painter, QRectF(toQt(placed.bounds())), mark::selection);
        markDot(painter, placed.foot() - Vec2(0, placed.groundHeight), mark::selection);
    }
}

} // namespace terrace
