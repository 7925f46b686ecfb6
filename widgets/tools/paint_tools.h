#pragma once

#include "edit/painting.h"
#include "tools/tool.h"

namespace terrace {

/// A tool that changes the cells of the current tile layer. Right-click picks a tile.
class TileTool : public Tool {
    Q_OBJECT

public:
    QString obstacle(const Canvas& canvas) const override;
    void activate(Canvas& canvas) override;
    std::optional<Drag> pressRight(Canvas& canvas, const Pointer& pointer) override;
    void paint(const Canvas& canvas, QPainter& painter) const override;

protected:
    virtual bool needsBrush() const { return true; }
};

class BrushTool : public TileTool {
    Q_OBJECT

public:
    std::optional<Scene> ghost(Canvas& canvas, const Pointer& pointer) override;
    std::optional<Drag> press(Canvas& canvas, const Pointer& pointer) override;

protected:
    virtual Stamp stamp(const Document& document) const;
    virtual QString stepName() const { return tr("Paint"); }

private:
    /// With Shift, a stroke begins with a line from where the last one ended.
    std::shared_ptr<Gesture> beginStroke(const Document& document, const Pointer& pointer) const;

    std::optional<Cell> m_lastCell;
};

class EraserTool final : public BrushTool {
    Q_OBJECT

protected:
    bool needsBrush() const override { return false; }
    Stamp stamp(const Document&) const override { return Stamp::of({}); }
    QString stepName() const override { return tr("Erase"); }
};

class FillTool final : public TileTool {
    Q_OBJECT

public:
    std::optional<Scene> ghost(Canvas& canvas, const Pointer& pointer) override;
    std::optional<Drag> press(Canvas& canvas, const Pointer& pointer) override;

private:
    const Scene& filled(const Document& document, Cell start);

    /// The last fill, which holds for as long as the cursor stays in its region.
    struct Preview {
        Scene before;
        int layerId;
        Stamp brush;
        CellSet region;
        Scene after;
    };
    std::optional<Preview> m_preview;
};

} // namespace terrace
