#include "calibration/art_view.h"

#include "canvas/marks.h"
#include "canvas/qt_geometry.h"
#include "grid/cell_walk.h"
#include "images/art_loader.h"

#include <QPainter>

namespace terrace {

ArtView::ArtView(QWidget* parent)
    : QWidget(parent)
{
    setMinimumSize(260, 200);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void ArtView::setPicture(PicturePtr picture, const Rect& shown)
{
    m_shown = shown.isEmpty() && picture ? picture->rect() : shown;
    m_image = toImage(std::move(picture));
    m_lattice.reset();
    update();
}

QTransform ArtView::toView() const
{
    if (m_shown.isEmpty())
        return {};
    const double fitting = std::min((width() - 16.0) / m_shown.width(), (height() - 16.0) / m_shown.height());
    const double scale = fitting > 1 ? std::floor(fitting) : fitting;
    const Point corner = rounded(Vec2(width(), height()) / 2.0 - m_shown.centre() * scale);
    return {scale, 0, 0, scale, static_cast<double>(corner.x), static_cast<double>(corner.y)};
}

QPointF ArtView::positionOf(Vec2 pixel) const
{
    return toView().map(toQt(pixel));
}

Vec2 ArtView::pixelAt(QPointF position) const
{
    return fromQt(toView().inverted().map(position));
}

void ArtView::showLattice(const std::optional<Grid>& grid, Vec2 origin)
{
    m_lattice = grid;
    m_latticeOrigin = origin;
    update();
}

void ArtView::paintLattice(QPainter& painter) const
{
    constexpr double smallestShown = 6;
    if (!m_lattice || std::min(m_lattice->tileWidth, m_lattice->tileHeight) * zoom() < smallestShown)
        return;
    const Projection projection(*m_lattice);
    const Vec2 shift = m_latticeOrigin - projection.cellCentre({0, 0});
    const QPolygonF corners = toQt(m_lattice->corners());
    painter.save();
    painter.setClipRect(image().rect());
    painter.setPen(markPen(mark::selection, 1));
    painter.setBrush(Qt::NoBrush);
    const Rect centres = fromQt(QRectF(image().rect())).translated(-rounded(shift)).grown(m_lattice->tileWidth);
    forEachCellByScreenRow(*m_lattice, Rect::everything(), centres, {}, [&](Cell cell) {
        painter.drawPolygon(corners.translated(toQt(projection.cellCentre(cell) + shift)));
    });
    painter.restore();
}

void ArtView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    const QColor dark = palette().color(QPalette::Dark);
    painter.fillRect(rect(), dark);
    QImage chequer(16, 16, QImage::Format_RGB32);
    chequer.fill(dark.lighter(135));
    for (const int corner : {0, 8})
        QPainter(&chequer).fillRect(corner, corner, 8, 8, dark.lighter(115));
    painter.fillRect(toView().mapRect(QRectF(m_image.rect())), chequer);

    painter.setTransform(toView());
    painter.setRenderHint(QPainter::SmoothPixmapTransform, zoom() < 1);
    painter.drawImage(0, 0, m_image);
    painter.setRenderHint(QPainter::Antialiasing);
    paintLattice(painter);
    paintMarks(painter);
}

} // namespace terrace
