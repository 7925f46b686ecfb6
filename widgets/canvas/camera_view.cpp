#include "canvas/camera_view.h"

#include "canvas/qt_geometry.h"

#include <QNativeGestureEvent>
#include <QScrollBar>

#include <array>

namespace terrace {
namespace {

constexpr std::array zoomStops{1.0 / 512, 1.0 / 256, 1.0 / 128, 1.0 / 64, 1.0 / 32, 1.0 / 16, 0.125, 0.25,
                               1.0 / 3,   0.5,       0.75,      1.0,      1.5,      2.0,      3.0,   4.0,
                               6.0,       8.0,       12.0,      16.0,     24.0,     32.0};

} // namespace

CameraView::CameraView(QWidget* parent)
    : QGraphicsView(parent)
{
    setScene(new QGraphicsScene(this));
    scene()->setItemIndexMethod(QGraphicsScene::NoIndex);
    setFrameShape(QFrame::NoFrame);
    setTransformationAnchor(NoAnchor);
    setViewportUpdateMode(FullViewportUpdate);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setInteractive(false);
    setAcceptDrops(false);
    viewport()->setAcceptDrops(false);
    viewport()->setMouseTracking(true);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
}

Vec2 CameraView::scenePixelAt(QPointF viewPosition) const
{
    return fromQt(viewportTransform().inverted().map(viewPosition));
}

QPoint CameraView::viewPositionOf(Vec2 scenePixel) const
{
    return mapFromScene(toQt(scenePixel));
}

Rect CameraView::visibleArea() const
{
    return fromQt(viewportTransform().inverted().mapRect(QRectF(viewport()->rect())));
}

void CameraView::place(Vec2 scenePixel, QPointF viewPosition)
{
    // The range always takes in the wanted view, so that zooming about the cursor never slides.
    const QSizeF size = QSizeF(viewport()->size()) / zoom();
    const QRectF wanted(toQt(scenePixel) - viewPosition / zoom(), size);
    const QMarginsF slack(size.width(), size.height(), size.width(), size.height());
    setSceneRect((QRectF(toQt(m_extent)) + slack * 0.9).united(wanted + slack * 0.01));
    horizontalScrollBar()->setValue(roundToInt(wanted.left() * zoom()));
    verticalScrollBar()->setValue(roundToInt(wanted.top() * zoom()));
}

void CameraView::setExtent(const Rect& extent)
{
    if (std::exchange(m_extent, extent) != extent)
        place(scenePixelAt({0, 0}), {0, 0});
}

void CameraView::lookAt(Vec2 scenePixel)
{
    place(scenePixel, QRectF(viewport()->rect()).center());
}

void CameraView::setZoom(double zoom, std::optional<QPointF> anchor)
{
    zoom = std::clamp(zoom, minimumZoom, maximumZoom);
    if (zoom == this->zoom())
        return;
    const QPointF position = anchor.value_or(QRectF(viewport()->rect()).center());
    const Vec2 held = scenePixelAt(position);
    setTransform(QTransform::fromScale(zoom, zoom));
    place(held, position);
    emit zoomChanged(zoom);
    emit viewMoved();
}

void CameraView::zoomIn()
{
    const auto stop = std::ranges::upper_bound(zoomStops, zoom() * 1.01);
    setZoom(stop != zoomStops.end() ? *stop : maximumZoom);
}

void CameraView::zoomOut()
{
    const auto stop = std::ranges::lower_bound(zoomStops, zoom() * 0.99);
    setZoom(stop != zoomStops.begin() ? *std::prev(stop) : minimumZoom);
}

void CameraView::fit(const Rect& area)
{
    if (area.isEmpty())
        return;
    const double fitting = 0.94
        * std::min(static_cast<double>(viewport()->width()) / area.width(),
                   static_cast<double>(viewport()->height()) / area.height());
    // Whole multiples keep pixel art even.
    setZoom(fitting > 1 ? std::min(std::floor(fitting), 8.0) : fitting);
    lookAt(area.centre());
}

void CameraView::setRestingCursor(const QCursor& cursor)
{
    m_restingCursor = cursor;
    showCursor();
}

void CameraView::showCursor()
{
    if (m_panFrom)
        viewport()->setCursor(Qt::ClosedHandCursor);
    else
        viewport()->setCursor(m_spaceHeld ? Qt::OpenHandCursor : m_restingCursor);
}

void CameraView::holdSpace(bool held)
{
    m_spaceHeld = held;
    showCursor();
}

bool CameraView::pansOn(QMouseEvent* event)
{
    const bool pressed = event->type() == QEvent::MouseButtonPress || event->type() == QEvent::MouseButtonDblClick;
    const bool begins =
        pressed && (event->button() == Qt::MiddleButton || (m_spaceHeld && event->button() == Qt::LeftButton));
    if (!begins && !m_panFrom)
        return false;
    if (m_panFrom) {
        const QPoint moved = event->position().toPoint() - m_panFrom->toPoint();
        horizontalScrollBar()->setValue(horizontalScrollBar()->value() - moved.x());
        verticalScrollBar()->setValue(verticalScrollBar()->value() - moved.y());
    }
    m_panFrom = event->type() == QEvent::MouseButtonRelease ? std::nullopt : std::optional(event->position());
    showCursor();
    return true;
}

bool CameraView::viewportEvent(QEvent* event)
{
    switch (event->type()) {
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
    case QEvent::MouseMove:
    case QEvent::MouseButtonRelease:
        if (pansOn(static_cast<QMouseEvent*>(event)))
            return true;
        break;
    case QEvent::NativeGesture:
        if (const auto* gesture = static_cast<QNativeGestureEvent*>(event);
            gesture->gestureType() == Qt::ZoomNativeGesture) {
            setZoom(zoom() * (1 + gesture->value()), gesture->position());
            return true;
        }
        break;
    default:
        break;
    }
    return QGraphicsView::viewportEvent(event);
}

void CameraView::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Space)
        holdSpace(true);
    else
        QGraphicsView::keyPressEvent(event);
}

void CameraView::keyReleaseEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Space && !event->isAutoRepeat())
        holdSpace(false);
    else
        QGraphicsView::keyReleaseEvent(event);
}

void CameraView::focusOutEvent(QFocusEvent* event)
{
    holdSpace(false);
    QGraphicsView::focusOutEvent(event);
}

void CameraView::wheelEvent(QWheelEvent* event)
{
    event->accept();
    if (event->modifiers() & Qt::ControlModifier) {
        constexpr double notchesToDouble = 4;
        setZoom(zoom() * std::exp2(event->angleDelta().y() / 120.0 / notchesToDouble), event->position());
        return;
    }
    QPoint moved = event->pixelDelta().isNull() ? event->angleDelta() * 2 / 3 : event->pixelDelta();
    if (event->modifiers() & Qt::ShiftModifier && moved.x() == 0)
        moved = moved.transposed();
    horizontalScrollBar()->setValue(horizontalScrollBar()->value() - moved.x());
    verticalScrollBar()->setValue(verticalScrollBar()->value() - moved.y());
}

void CameraView::resizeEvent(QResizeEvent* event)
{
    const QSize before = event->oldSize().isValid() ? event->oldSize() : event->size();
    const Vec2 middle = scenePixelAt(QRectF(QPointF(), before).center());
    QGraphicsView::resizeEvent(event);
    lookAt(middle);
    emit viewMoved();
}

void CameraView::scrollContentsBy(int dx, int dy)
{
    QGraphicsView::scrollContentsBy(dx, dy);
    emit viewMoved();
}

} // namespace terrace
