#pragma once

#include "canvas/tile_tool.h"

namespace terrace {

class BrushTool : public TileTool {
    Q_OBJECT

public:
    std::optional<Scene> ghost(Canvas& canvas, const Pointer& pointer) override;
    std::optional<Drag> press(Canvas& canvas, const Pointer& pointer) override;
    QString status(const Canvas& canvas) const override;
    void paint(const Canvas& canvas, QPainter& painter) const override;

protected:
    std::vector<Cell> reach(const Canvas& canvas, Cell cell) const override;
    virtual Ink ink(const Canvas& canvas) const { return inkOf(canvas); }
    virtual QString stepName() const { return tr("Paint"); }

private:
    /// With Shift, a stroke begins with a line from where the last one ended.
    std::shared_ptr<Gesture> beginStroke(const Canvas& canvas, const Landed& landed, const Pointer& pointer) const;

    std::optional<Cell> m_lastCell;
    std::optional<std::pair<int, Cell>>
        m_landedOn; ///< Under the pointer, if that is another layer than the current one.
};

class EraserTool final : public BrushTool {
    Q_OBJECT

protected:
    bool needsBrush() const override { return false; }
    Ink ink(const Canvas&) const override { return {Stamp::of({})}; }
    QString stepName() const override { return tr("Erase"); }
};

class FillTool final : public TileTool {
    Q_OBJECT

public:
    QWidget* createOptions(QWidget* parent) override;
    std::optional<Scene> ghost(Canvas& canvas, const Pointer& pointer) override;
    std::optional<Drag> press(Canvas& canvas, const Pointer& pointer) override;

private:
    Scene filled(const Canvas& canvas, Cell start);

    /// The last fill, which holds for as long as the cursor stays in its region.
    struct Preview {
        Scene before;
        int layerId;
        Ink ink;
        CellSet region;
        Scene after;
    };
    std::optional<Preview> m_preview;
    int m_everywhere = 0;
};

class ShapeTool final : public TileTool {
    Q_OBJECT

public:
    QWidget* createOptions(QWidget* parent) override;
    std::optional<Drag> press(Canvas& canvas, const Pointer& pointer) override;

private:
    int m_shape = static_cast<int>(CellShape::Rectangle);
};

} // namespace terrace
