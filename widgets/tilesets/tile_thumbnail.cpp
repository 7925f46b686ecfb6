#include "tilesets/tile_thumbnail.h"

#include "canvas/qt_geometry.h"
#include "images/art_loader.h"

#include <QPainter>

namespace terrace {

ThumbnailView viewOfLoosePicture(const Picture& picture, Vec2 centre, const Grid& grid)
{
    const Rect art = picture.boundsOfAlpha();
    const Point middle = floored(centre);
    const bool isCentred =
        alphaOf(picture.at(middle.x, middle.y)) >= 128 && std::abs(art.centre().x - centre.x) < grid.cellSize().x / 10;
    if (art.isEmpty() || isCentred || art.width() > grid.cellSize().x * 1.25)
        return {art};
    std::vector<Vec2> outline = grid.corners();
    for (Vec2& corner : outline)
        corner += centre;
    return {art.united(boundsOf(outline)), outline};
}

QPixmap drawThumbnail(const Picture& picture, const ThumbnailView& view, double scale, double ratio, const QColor& line)
{
    const QSize size = (QSizeF(view.part.width(), view.part.height()) * scale).toSize().expandedTo({1, 1});
    QImage image = toImage(picture.copy(view.part))
                       .scaled(size, Qt::IgnoreAspectRatio,
                               scale != std::floor(scale) ? Qt::SmoothTransformation : Qt::FastTransformation);
    if (!view.outline.empty()) {
        QPolygonF outline;
        for (const Vec2 corner : view.outline)
            outline << toQt((corner - Vec2(view.part.topLeft())) * scale);
        QPainter painter(&image);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setCompositionMode(QPainter::CompositionMode_DestinationOver);
        painter.setPen(QPen(line, ratio));
        painter.drawPolygon(outline);
    }
    QPixmap made = QPixmap::fromImage(image);
    made.setDevicePixelRatio(ratio);
    return made;
}

} // namespace terrace
