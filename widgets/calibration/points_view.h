#pragma once

#include "calibration/art_view.h"

namespace terrace {

/// The whole picture, on which the centres of cells are clicked under a magnifier. Right-click takes one back.
class PointsView final : public ArtView {
    Q_OBJECT

public:
    explicit PointsView(QWidget* parent = nullptr);

    const std::vector<Vec2>& points() const { return m_points; }
    void clear();

signals:
    void pointsChanged();

private:
    void paintMarks(QPainter& painter) override;

    void paintMagnifier(QPainter& painter) const;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void leaveEvent(QEvent* event) override;

    std::vector<Vec2> m_points;

    std::optional<Vec2> m_cursor;
};

} // namespace terrace
