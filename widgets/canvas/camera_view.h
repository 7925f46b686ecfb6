#pragma once

#include "grid/geometry.h"

#include <QGraphicsView>

#include <optional>

namespace terrace {

/// A view that pans and zooms as Tiled's does: middle-drag or Space, Ctrl+wheel about the cursor, trackpad
/// scrolling and pinching. Its scene coordinates are scene pixels.
class CameraView : public QGraphicsView {
    Q_OBJECT

public:
    static constexpr double minimumZoom = 1.0 / 512;
    static constexpr double maximumZoom = 32;

    explicit CameraView(QWidget* parent = nullptr);

    double zoom() const { return transform().m11(); }
    /// Keeps what is under `anchor`, or else the middle of the view, where it is.
    void setZoom(double zoom, std::optional<QPointF> anchor = {});
    void zoomIn();
    void zoomOut();
    /// Shows all of `area`.
    void fit(const Rect& area);
    void lookAt(Vec2 scenePixel);

    Vec2 scenePixelAt(QPointF viewPosition) const;
    QPoint viewPositionOf(Vec2 scenePixel) const;
    Rect visibleArea() const;

signals:
    void zoomChanged(double zoom);
    /// It panned, zoomed or changed size.
    void viewMoved();

protected:
    /// What the scroll bars must reach; the view can go a screen further.
    void setExtent(const Rect& extent);
    void setRestingCursor(const QCursor& cursor);

    bool viewportEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void scrollContentsBy(int dx, int dy) override;

private:
    bool pansOn(QMouseEvent* event);
    void place(Vec2 scenePixel, QPointF viewPosition);
    void holdSpace(bool held);
    void showCursor();

    Rect m_extent;
    std::optional<QPointF> m_panFrom;
    bool m_spaceHeld = false;
    QCursor m_restingCursor;
};

} // namespace terrace
