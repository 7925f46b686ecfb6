#pragma once

#include "canvas/tile_tool.h"

namespace terrace {

/// Selects cells by a rectangle or a lasso. A drag that begins on the selection moves its tiles.
class CellSelectTool final : public TileTool {
    Q_OBJECT

public:
    QString status(const Canvas&) const override
    {
        return tr("Shift adds and Ctrl takes away. Drag the selection to move its tiles.");
    }
    QWidget* createOptions(QWidget* parent) override;
    std::optional<Drag> press(Canvas& canvas, const Pointer& pointer) override;

private:
    bool needsBrush() const override { return false; }
    static Drag dragTiles(Canvas& canvas, const Pointer& start);

    int m_lasso = 0;
};

/// Selects the cells that hold the clicked tile: those joined to it, or all.
class WandTool final : public TileTool {
    Q_OBJECT

public:
    QString status(const Canvas&) const override { return tr("Shift adds and Ctrl takes away."); }
    QWidget* createOptions(QWidget* parent) override;
    std::optional<Drag> press(Canvas& canvas, const Pointer& pointer) override;

private:
    bool needsBrush() const override { return false; }

    int m_everywhere = 0;
};

} // namespace terrace
