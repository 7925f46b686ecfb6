#include "canvas/arrows.h"

#include "canvas/marks.h"
#include "canvas/qt_geometry.h"
#include "canvas/type_badge.h"
#include "draw/link_index.h"
#include "draw/shapes.h"

#include <QPainterPath>

namespace terrace {

void markArrow(QPainter& painter, Vec2 from, Vec2 to, const QColor& colour, ArrowWeight weight, double gap)
{
    constexpr double mostBend = 36;
    Vec2 start = fromQt(painter.transform().map(toQt(from)));
    Vec2 tip = fromQt(painter.transform().map(toQt(to)));
    const double length = lengthOf(tip - start);
    if (length < 4)
        return;
    const Vec2 along = (tip - start) / length;
    const double bend = weight == ArrowWeight::Thin ? 0 : std::min(length / 8, mostBend);
    const Vec2 pull = (start + tip) / 2.0 + Vec2(along.y, -along.x) * bend;
    const Vec2 heading = (tip - pull) / lengthOf(tip - pull);
    gap = std::min(gap, length / 4);
    start += (pull - start) / lengthOf(pull - start) * gap;
    tip -= heading * gap;

    const double width = weight == ArrowWeight::Strong ? 2.6 : 1.4;
    const Vec2 back = heading * std::min(6 + 2.5 * width, length / 2);
    const Vec2 side = Vec2(-back.y, back.x) * 0.42;
    const QPolygonF head{{toQt(tip), toQt(tip - back + side), toQt(tip - back - side)}};
    painter.save();
    painter.resetTransform();
    if (weight == ArrowWeight::Thin) {
        // Wide lines take ten times as long.
        painter.setPen(markPen(colour, 1));
        painter.drawLine(toQt(start), toQt(tip));
        painter.drawPolygon(head);
    } else {
        QPainterPath shaft(toQt(start));
        shaft.quadTo(toQt(pull), toQt(tip - back * 0.8));
        for (const QPen& pen : {markPen(QColor(0, 0, 0, 150), width + 2.2), markPen(colour, width)})
            painter.strokePath(shaft, pen);
        painter.setPen(markPen(QColor(0, 0, 0, 170), 1));
        painter.setBrush(colour);
        painter.drawPolygon(head);
    }
    painter.restore();
}

void markHovered(QPainter& painter, const Stage& stage, int propId, const QString& words, const QColor& colour)
{
    const Stage::PlacedProp placed = stage.prop(propId);
    if (!placed)
        return;
    const Prop& prop = *placed.entry->prop;
    const double zoom = painter.transform().m11();
    QPainterPath outline;
    if (prop.shape == PropShape::Point) {
        const double radius = (badgeRadius(stage.scene().grid, zoom) + 4) / zoom;
        outline.addEllipse(toQt(markPoint(placed)), radius, radius);
    } else if (prop.tile) {
        outline.addRoundedRect(toQt(placed.bounds()), 4 / zoom, 4 / zoom);
    } else {
        outline.addPolygon(toQt(shapeOutline(prop, stage.scene().grid)).translated(toQt(placed.offset())));
        if (isClosed(prop.shape))
            outline.closeSubpath();
    }
    if (prop.shape != PropShape::Path)
        painter.fillPath(outline, QColor(colour.red(), colour.green(), colour.blue(), 60));
    for (const QPen& pen : {markPen(QColor(0, 0, 0, 150), 4.5), markPen(colour, 2.5)})
        painter.strokePath(outline, pen);
    const QRectF view = painter.transform().inverted().mapRect(QRectF(painter.viewport()));
    const QRectF seen = outline.boundingRect().adjusted(-1, -1, 1, 1).intersected(view);
    markLabel(painter, {seen.center().x(), std::max(seen.top() - 14 / zoom, view.top() + 14 / zoom)}, words, colour);
}

QString shortLabel(const QPainter& painter, const QString& text)
{
    return painter.fontMetrics().elidedText(text.left(200).simplified(), Qt::ElideRight, 220);
}

} // namespace terrace
