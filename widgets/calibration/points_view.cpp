#include "calibration/points_view.h"

#include "canvas/marks.h"
#include "canvas/qt_geometry.h"

#include <QMouseEvent>

namespace terrace {

PointsView::PointsView(QWidget* parent)
    : ArtView(parent)
{
    setMouseTracking(true);
    setFocusPolicy(Qt::ClickFocus);
    setCursor(Qt::CrossCursor);
    setAccessibleName(tr("The picture, for clicking the centres of cells"));
}

void PointsView::clear()
{
    m_points.clear();
    emit pointsChanged();
}

void PointsView::paintMagnifier(QPainter& painter) const
{
    if (!m_cursor)
        return;
    constexpr int side = 130;
    const double power = std::max(5.0, 2 * zoom());
    // It keeps to the corner that the cursor is furthest from.
    const QRectF glass(positionOf(*m_cursor).x() < width() / 2.0 ? width() - side - 6 : 6, 6, side, side);
    painter.resetTransform();
    painter.setClipRect(glass);
    painter.fillRect(glass, palette().color(QPalette::Dark));
    painter.setTransform(QTransform::fromTranslate(glass.center().x(), glass.center().y())
                             .scale(power, power)
                             .translate(-m_cursor->x, -m_cursor->y));
    painter.setRenderHint(QPainter::SmoothPixmapTransform, false);
    painter.drawImage(0, 0, image());
    for (const Vec2 point : m_points)
        markDot(painter, point, mark::shape);
    markDot(painter, *m_cursor, mark::cursor, 2);
    painter.resetTransform();
    markLine(painter, glass, mark::cursor);
}

void PointsView::paintMarks(QPainter& painter)
{

    for (const Vec2 point : m_points)
        markDot(painter, point, mark::shape, 4);
    paintMagnifier(painter);
}

void PointsView::mousePressEvent(QMouseEvent* event)
{
    if (event->button() == Qt::LeftButton)
        m_points.push_back(pixelAt(event->position()));
    else if (!m_points.empty())
        m_points.pop_back();
    emit pointsChanged();
}

void PointsView::mouseMoveEvent(QMouseEvent* event)
{
    m_cursor = pixelAt(event->position());
    update();
}

void PointsView::keyPressEvent(QKeyEvent* event)
{
    const Vec2 nudge((event->key() == Qt::Key_Right) - (event->key() == Qt::Key_Left),
                     (event->key() == Qt::Key_Down) - (event->key() == Qt::Key_Up));
    if (nudge == Vec2(0) || m_points.empty())
        return ArtView::keyPressEvent(event);
    m_points.back() += nudge / 2.0;
    m_cursor = m_points.back();
    emit pointsChanged();
}

void PointsView::leaveEvent(QEvent* /*event*/)
{
    m_cursor.reset();
    update();
}

} // namespace terrace
