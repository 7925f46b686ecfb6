#pragma once

#include "art/calibration/calibration.h"
#include "calibration/art_view.h"

namespace terrace {

/// One frame with the cell's outline over it. Its handles set the width, the height, the side and the pivot.
class OutlineView final : public ArtView {
    Q_OBJECT

public:
    enum class Handle { Width, Height, Side, Pivot };

    explicit OutlineView(QWidget* parent = nullptr);

    void setGuess(const GridGuess& guess);
    /// In the frame's pixels.
    Vec2 placeOf(Handle handle) const;

signals:
    void grabbed();
    void dragged(const terrace::GridGuess& guess, terrace::OutlineView::Handle handle);

private:
    void paintMarks(QPainter& painter) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    std::vector<Handle> handles() const;
    std::optional<Handle> handleAt(QPointF position) const;

    GridGuess m_guess;
    std::optional<Handle> m_held;
};

} // namespace terrace
