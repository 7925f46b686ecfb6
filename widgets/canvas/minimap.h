#pragma once

#include "grid/geometry.h"
#include "model/progress.h"

#include <QFutureWatcher>
#include <QImage>
#include <QTimer>
#include <QWidget>

#include <memory>

namespace terrace {

class Canvas;

/// The whole scene in a corner of the canvas, while the view shows only a part. A click or a drag goes there.
class Minimap final : public QWidget {
    Q_OBJECT

public:
    explicit Minimap(Canvas& canvas);
    ~Minimap() override;

    const QImage& picture() const { return m_overview.image; }

private:
    struct Overview {
        QImage image;
        Rect frame; ///< The scene pixels that it shows.
    };

    void follow();
    void redraw();
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent*) override {}
    QTransform fromScene() const;

    Canvas& m_canvas;
    Overview m_overview;
    bool m_isStale = true;
    QTimer m_pause;
    QFutureWatcher<Overview> m_drawing;
    std::shared_ptr<Progress> m_progress = std::make_shared<Progress>();
};

} // namespace terrace
