#include "tilesets/tileset_preview.h"

#include "images/art_loader.h"

#include <QMouseEvent>
#include <QPainter>

namespace terrace {
namespace {

constexpr int previewPadding = 12;
constexpr std::size_t maxPreviewedPictures = 120;

/// Centred in `room`: shrunk to fit, or enlarged by a whole factor so that pixel art stays even.
QRectF fittedInto(QSizeF size, const QRectF& room)
{
    const double scale = std::min(room.width() / size.width(), room.height() / size.height());
    QRectF fitted({}, size * (scale < 1 ? scale : std::min(std::floor(scale), 4.0)));
    fitted.moveCenter(room.center());
    fitted.moveTopLeft(fitted.topLeft().toPoint());
    return fitted;
}

void drawFitted(QPainter& painter, const QImage& image, const QRectF& target)
{
    painter.setRenderHint(QPainter::SmoothPixmapTransform, target.width() < image.width());
    painter.drawImage(target, image);
}

} // namespace

TilesetPreview::TilesetPreview(QWidget* parent)
    : QWidget(parent)
{
    setAccessibleName(tr("Preview"));
    setMinimumSize(240, 200);
}

void TilesetPreview::setTileset(const Tileset& tileset, const ArtLibrary& art)
{
    m_tileset = tileset;
    m_sheet = toImage(art.image(tileset.sheet));
    m_pictures.clear();
    for (const auto& [id, tile] : tileset.tiles) {
        const bool wanted = tile.image.isSet() && m_pictures.size() < maxPreviewedPictures;
        if (PicturePtr picture = wanted ? art.tile(tileset, id) : nullptr)
            m_pictures.push_back(toImage(std::move(picture)));
    }
    update();
}

void TilesetPreview::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), palette().dark());
    if (!m_sheet.isNull())
        return paintSheet(painter);
    if (!m_pictures.empty())
        return paintPictures(painter);
    painter.setPen(palette().color(QPalette::PlaceholderText));
    painter.drawText(rect().adjusted(40, 0, -40, 0), Qt::AlignCenter | Qt::TextWordWrap,
                     tr("One picture is cut into frames.\nSeveral pictures become a tile each.\n"
                        "A Tiled tileset is used as it is."));
}

void TilesetPreview::paintSheet(QPainter& painter) const
{
    const QRectF target = sheetRect();
    painter.fillRect(target, palette().mid());
    drawFitted(painter, m_sheet, target);

    const double scale = target.width() / m_sheet.width();
    if (std::min(m_tileset.tileWidth, m_tileset.tileHeight) * scale < 3)
        return; // Outlines this dense would hide the art.
    painter.setClipRect(target.adjusted(0, 0, 1, 1));
    painter.setTransform(QTransform(scale, 0, 0, scale, target.left(), target.top()));
    painter.setPen(QPen(palette().link(), 0));
    for (int id = 0; id < m_tileset.tileCount; ++id) {
        const Rect frame = m_tileset.frameOf(id);
        painter.drawRect(QRectF(frame.left, frame.top, frame.width(), frame.height()));
    }
}

void TilesetPreview::paintPictures(QPainter& painter) const
{
    const int count = static_cast<int>(m_pictures.size());
    const int columns = ceilToInt(std::sqrt(count));
    const int rows = (count + columns - 1) / columns;
    const QSizeF slot((width() - 2.0 * previewPadding) / columns, (height() - 2.0 * previewPadding) / rows);
    for (int i = 0; i < count; ++i) {
        const int row = i / columns;
        const QRectF room({previewPadding + i % columns * slot.width(), previewPadding + row * slot.height()}, slot);
        drawFitted(painter, m_pictures[i], fittedInto(m_pictures[i].size(), room.adjusted(3, 3, -3, -3)));
    }
}

QRectF TilesetPreview::sheetRect() const
{
    return fittedInto(m_sheet.size(),
                      rect().adjusted(previewPadding, previewPadding, -previewPadding, -previewPadding));
}

void TilesetPreview::mousePressEvent(QMouseEvent* event)
{
    if (m_sheet.isNull() || !sheetRect().contains(event->position()))
        return;
    const QPointF pixel = (event->position() - sheetRect().topLeft()) * m_sheet.width() / sheetRect().width();
    emit pixelClicked({floorToInt(pixel.x()), floorToInt(pixel.y())});
}

} // namespace terrace
