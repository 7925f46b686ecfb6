#include "canvas/type_badge.h"

#include "canvas/qt_geometry.h"
#include "model/values.h"
#include "theme/theme.h"

#include <QPainter>
#include <QPixmapCache>

namespace terrace {
namespace {

QPixmap drawBadge(const QString& iconName, const QColor& colour, int radius, double ratio)
{
    constexpr int smallestWithIcon = 7;
    const int side = 2 * radius + 2;
    QPixmap badge(QSize(side, side) * ratio);
    badge.setDevicePixelRatio(ratio);
    badge.fill(Qt::transparent);
    QPainter painter(&badge);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.setPen(QPen(QColor(0, 0, 0, 190), 1.2));
    painter.setBrush(colour);
    painter.drawEllipse(QRectF(1, 1, 2 * radius, 2 * radius));

    const QRectF inside = QRectF(0, 0, side, side).marginsRemoved(QMarginsF(1, 1, 1, 1) * (1 + radius * 0.3));
    QPixmap sign = radius < smallestWithIcon ? QPixmap() : icon(iconName).pixmap((inside.size() * 2).toSize(), ratio);
    if (!sign.isNull()) {
        QPainter inker(&sign);
        inker.setCompositionMode(QPainter::CompositionMode_SourceIn);
        inker.fillRect(sign.rect(), qGray(colour.rgb()) > 150 ? QColor(0x101216) : QColor(Qt::white));
        inker.end();
        painter.drawPixmap(inside, sign, sign.rect());
    }
    return badge;
}

} // namespace

const ThingType* badgeTypeOf(const Scene& scene, const Prop& prop)
{
    if (prop.tile || prop.shape == PropShape::Text || prop.shape == PropShape::Path || !prop.actor.character.empty())
        return nullptr;
    const ThingType* type = typeOf(scene, prop);
    return type && (prop.shape == PropShape::Point || !type->icon.empty()) ? type : nullptr;
}

int badgeRadius(const Grid& grid, double zoom)
{
    return std::clamp(roundToInt(0.4 * grid.cellSize().x * zoom), 4, 13);
}

QPixmap badgeOf(const ThingType& type, int radius, double ratio)
{
    const QString name = QString::fromStdString(type.icon);
    const QString key = QString("badge/%1/%2/%3/").arg(type.colour.argb).arg(radius).arg(ratio) + name;
    QPixmap badge;
    if (!QPixmapCache::find(key, &badge)) {
        badge = drawBadge(name, QColor::fromRgb(type.colour.argb), radius, ratio);
        QPixmapCache::insert(key, badge);
    }
    return badge;
}

void markBadge(QPainter& painter, const Grid& grid, Vec2 at, const ThingType& type)
{
    const int radius = badgeRadius(grid, painter.transform().m11());
    const QPoint middle = painter.transform().map(toQt(at)).toPoint();
    const QPixmap badge = badgeOf(type, radius, painter.device()->devicePixelRatio());
    painter.save();
    painter.resetTransform();
    painter.drawPixmap(middle - QPoint(radius + 1, radius + 1), badge);
    painter.restore();
}

} // namespace terrace
