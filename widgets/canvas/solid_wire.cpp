#include "canvas/solid_wire.h"

#include "canvas/marks.h"
#include "canvas/qt_geometry.h"

namespace terrace {
namespace {

std::vector<Vec2> groundCorners(const Solid& solid, const Projection& projection, bool hexagon)
{
    const Vec2 low = solid.low();
    const Vec2 high = solid.high();
    if (!hexagon)
        return {low, {high.x, low.y}, high, {low.x, high.y}};
    std::vector<Vec2> corners = projection.grid().corners();
    for (Vec2& corner : corners)
        corner = solid.ground + corner * solid.footprint / projection.step();
    return corners;
}

void markWire(QPainter& painter, const Projection& projection, const Solid& solid, bool hexagon, bool walkable,
              const WireLook& look)
{
    QPolygonF base;
    QPolygonF top;
    for (const Vec2 corner : groundCorners(solid, projection, hexagon)) {
        base << toQt(projection.groundToPixel(corner) - Vec2(0, solid.bottom));
        top << toQt(projection.groundToPixel(corner) - Vec2(0, solid.topAt(corner)));
    }
    QColor wash = look.colour;
    wash.setAlpha(50);
    painter.setPen(Qt::NoPen);
    painter.setBrush(wash);
    painter.drawPolygon(base);
    if (walkable) {
        QBrush hatching(QColor(0x2E, 0xD0, 0x62), Qt::DiagCrossPattern);
        hatching.setTransform(QTransform::fromScale(1 / painter.transform().m11(), 1 / painter.transform().m22()));
        painter.setBrush(hatching);
        painter.drawPolygon(top);
    }
    painter.setBrush(Qt::NoBrush);
    const auto stroke = [&](const QPen& pen) {
        painter.setPen(pen);
        painter.drawPolygon(base);
        painter.drawPolygon(top);
        for (qsizetype corner = 0; corner < base.size(); ++corner)
            painter.drawLine(base[corner], top[corner]);
    };
    if (look.rimmed)
        stroke(markPen(QColor(0, 0, 0, 120), look.width + 2));
    stroke(markPen(look.colour, look.width));
}

} // namespace

void markSolid(QPainter& painter, const Projection& projection, const Solid& whole, const SolidParts& parts,
               bool walkable, const WireLook& look)
{
    if (parts.empty())
        markWire(painter, projection, whole, projection.grid().isHex(), walkable, look);
    for (const SolidPart& part : parts)
        markWire(painter, projection, solidOfPart(whole, part), false, part.walkable, look);
}

} // namespace terrace
