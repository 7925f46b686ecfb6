#pragma once

#include "canvas/tool.h"
#include "edit/painting.h"

namespace terrace {

/// A tool that works on the cells of the current tile layer. Right-click picks a tile, and right-drag a stamp.
class TileTool : public Tool {
    Q_OBJECT

public:
    Target target() const override { return Target::CurrentLayer; }
    QString obstacle(const Canvas& canvas) const override;
    void activate(Canvas& canvas) override;
    std::optional<Drag> pressRight(Canvas& canvas, const Pointer& pointer) override;
    void paint(const Canvas& canvas, QPainter& painter) const override;

protected:
    virtual bool needsBrush() const { return true; }
    /// The cells that the cursor marks.
    virtual std::vector<Cell> reach(const Canvas& canvas, Cell cell) const;

    /// The layer that a stroke from some pointer paints on.
    struct Landed {
        Scene scene; ///< The committed one, with that layer added if it is new.
        int layerId;
        std::function<Cell(const Pointer&)> cellAt;
    };
    static Landed land(const Canvas& canvas, const Pointer& start, const Ink& ink);

    static Ink inkOf(const Canvas& canvas);
    /// `draft`, with nothing changed outside the selected cells.
    static Scene confined(const Canvas& canvas, Scene draft);
    /// Shows `result` of the pointer from `start` on, and commits the last one on release.
    static Drag dragShowing(Canvas& canvas, const QString& name, const Pointer& start,
                            const std::function<Scene(const Pointer&)>& result);
};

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
