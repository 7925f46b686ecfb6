#pragma once

#include "canvas/tool.h"

namespace terrace {

/// Measures from one cell to another while the button is down. It changes nothing.
class RulerTool final : public Tool {
    Q_OBJECT

public:
    QString status(const Canvas& canvas) const override;
    QCursor cursor() const override { return Qt::CrossCursor; }
    std::optional<Drag> press(Canvas& canvas, const Pointer& pointer) override;

private:
    Cell m_from;
};

} // namespace terrace
