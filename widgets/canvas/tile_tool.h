#pragma once

#include "canvas/tool.h"
#include "edit/painting.h"

namespace terrace {

/// A tool that works on the cells of the current tile layer. Right-click picks a tile, and right-drag a stamp.
class TileTool : public Tool {
    Q_OBJECT

public:
    Target target() const override { return Target::CurrentLayer; }
    QString whyNot(const Canvas& canvas) const override;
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

} // namespace terrace
