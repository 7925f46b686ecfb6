#pragma once

#include "forms/drag_keys.h"
#include "forms/form.h"

namespace terrace {

/// The weights as the direction on the ground in which things come nearer. Turning it keeps the larger weight's size.
class WeightDial : public Form {
    Q_OBJECT

public:
    WeightDial();

    /// Where a direction on the ground meets the rim.
    QPointF rimPoint(Vec2 direction) const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void refresh() override { update(); }
    void abandonInput() override;
    /// From the ground, on which the rim is the unit circle, to the widget.
    QTransform projection() const;

    std::unique_ptr<DragKeys> m_drag;
};

} // namespace terrace
