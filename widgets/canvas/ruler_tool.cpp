#include "canvas/ruler_tool.h"

#include "canvas/canvas.h"
#include "canvas/marks.h"
#include "edit/cell_sets.h"
#include "grid/lattice.h"

namespace terrace {

QString RulerTool::status(const Canvas& canvas) const
{
    if (!canvas.isDragging() || !canvas.pointer())
        return tr("Drag from one cell to another.");
    const Grid& grid = canvas.document().scene().grid;
    const Cell to = canvas.pointer()->cell;
    return tr("%n step(s), %1 px", nullptr, distance(grid, m_from, to))
        .arg(roundToInt(lengthOf(grid.cellCentre(to) - grid.cellCentre(m_from))));
}

std::optional<Drag> RulerTool::press(Canvas& canvas, const Pointer& pointer)
{
    m_from = pointer.cell;
    return Drag{.paint = [this, &canvas](QPainter& painter) {
        if (!canvas.pointer())
            return;
        const std::vector<Cell> cells =
            shapeCells(canvas.document().scene().grid, CellShape::Line, m_from, canvas.pointer()->cell);
        markCells(painter, canvas.shownStage(), canvas.document().selection().layerId, cells, mark::shape);
        markLabel(painter, canvas.pointer()->pixel - Vec2(0, 24 / canvas.zoom()), status(canvas));
    }};
}

} // namespace terrace
