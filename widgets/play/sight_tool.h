#pragma once

#include "canvas/tool.h"
#include "play/sight.h"

namespace terrace {

/// Shows what can be seen from the cell under the cursor, and while dragging, one line from the side. It changes
/// nothing.
class SightTool final : public Tool {
    Q_OBJECT

public:
    QString status(const Canvas& canvas) const override;
    QCursor cursor() const override { return Qt::CrossCursor; }
    std::optional<Drag> press(Canvas& canvas, const Pointer& pointer) override;
    void paint(const Canvas& canvas, QPainter& painter) const override;

private:
    Sight& sightOn(const Canvas& canvas) const;
    SightProfile profileOn(const Canvas& canvas) const;

    Cell m_from;
    mutable std::weak_ptr<const Stage> m_seenStage;
    mutable Sight m_sight{Scene()};
};

} // namespace terrace
