#pragma once

#include "canvas/tile_tool.h"

namespace terrace {

/// Paints the chosen terrain, and picks the tiles that join it to what is around.
class TerrainTool final : public TileTool {
    Q_OBJECT

public:
    QString whyNot(const Canvas& canvas) const override;
    QString status(const Canvas& canvas) const override;
    std::optional<Scene> ghost(Canvas& canvas, const Pointer& pointer) override;
    std::optional<Drag> press(Canvas& canvas, const Pointer& pointer) override;
    void paint(const Canvas& canvas, QPainter& painter) const override;

private:
    bool needsBrush() const override { return false; }
    std::vector<Cell> reach(const Canvas& canvas, Cell cell) const override;
    std::function<Scene(const Pointer&)> beginStroke(const Canvas& canvas, const Pointer& start);

    std::vector<Cell> m_missing; ///< Of the stroke, or of the ghost.
};

class HeightTool final : public Tool {
    Q_OBJECT

public:
    Target target() const override { return Target::CurrentLayer; }
    QString status(const Canvas& canvas) const override;
    QWidget* createOptions(QWidget* parent) override;
    std::optional<Scene> ghost(Canvas& canvas, const Pointer& pointer) override;
    std::optional<Drag> press(Canvas& canvas, const Pointer& pointer) override;
    void paint(const Canvas& canvas, QPainter& painter) const override;

private:
    std::shared_ptr<Gesture> beginStroke(const Canvas& canvas, const Pointer& start) const;

    int m_mode = 0;
    int m_amount = 16;
};

} // namespace terrace
