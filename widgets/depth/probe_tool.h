#pragma once

#include "canvas/tool.h"
#include "draw/looks.h"

namespace terrace {

/// A figure that follows the mouse and is sorted with the scene. It changes nothing.
class ProbeTool final : public Tool {
    Q_OBJECT

public:
    QString status(const Canvas&) const override;
    QCursor cursor() const override { return Qt::CrossCursor; }
    QWidget* createOptions(QWidget* parent) override;
    std::vector<Guest> guests(const Canvas& canvas, const Pointer& pointer) override;
    std::optional<Drag> press(Canvas&, const Pointer&) override { return std::nullopt; }
    std::optional<Drag> pressRight(Canvas& canvas, const Pointer& pointer) override;

private:
    bool m_usesBrush = false;
    int m_elevation = 0;
    Look m_standIn;
    double m_standInScale = 0;
};

} // namespace terrace
