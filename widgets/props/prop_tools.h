#pragma once

#include "canvas/tool.h"

namespace terrace {

/// Stands the brush's tile anywhere, as a prop.
class PlaceTool final : public Tool {
    Q_OBJECT

public:
    Target target() const override { return Target::TakingLayer; }
    QString whyNot(const Canvas& canvas) const override;
    QString status(const Canvas&) const override { return tr("Click to place. Ctrl toggles snapping."); }
    std::optional<Scene> ghost(Canvas& canvas, const Pointer& pointer) override;
    std::optional<Drag> press(Canvas& canvas, const Pointer& pointer) override;
    std::optional<Drag> pressRight(Canvas& canvas, const Pointer& pointer) override;
    void paint(const Canvas& canvas, QPainter& painter) const override;
    std::vector<int> carriedProps(const Canvas& canvas) const override;
};

/// Selects props by what is seen, and moves them.
class SelectTool final : public Tool {
    Q_OBJECT

public:
    QString status(const Canvas& canvas) const override;
    std::optional<Drag> press(Canvas& canvas, const Pointer& pointer) override;
    std::optional<Drag> pressRight(Canvas& canvas, const Pointer& pointer) override;
    bool key(Canvas& canvas, const QKeyEvent& event) override;
    bool doubleClick(Canvas& canvas, const Pointer& pointer) override;
    void paint(const Canvas& canvas, QPainter& painter) const override;
    std::vector<int> carriedProps(const Canvas& canvas) const override;

private:
    static Drag dragBand(Canvas& canvas, const Pointer& start);
    static Drag dragProps(Canvas& canvas, const Pointer& start, int grabbedId);
};

} // namespace terrace
