#include "painting/cell_select_tools.h"

#include "canvas/canvas.h"
#include "canvas/marks.h"
#include "canvas/qt_geometry.h"
#include "canvas/tool_options.h"
#include "edit/map_extent.h"

namespace terrace {
namespace {

void combineCells(Document& document, const CellSet& cells, const Pointer& keys)
{
    const CellSet& old = document.selection().cells;
    document.selectCells(keys.shift ? united(old, cells) : keys.control ? subtracted(old, cells) : cells);
}

} // namespace

QWidget* CellSelectTool::createOptions(QWidget* parent)
{
    return choiceOption(*this, m_lasso, tr("How to select"),
                        {{"select-cells", tr("Rectangle")}, {"lasso", tr("Lasso")}}, parent);
}

Drag CellSelectTool::dragTiles(Canvas& canvas, const Pointer& start)
{
    Document& document = canvas.document();
    const auto by = std::make_shared<Axial>();
    const auto moved = [&document, by] { return movedCells(document.scene().grid, document.selection().cells, *by); };
    const auto move = [&document, by, start](const Pointer& to) {
        *by = document.scene().grid.toAxial(to.cell) - document.scene().grid.toAxial(start.cell);
        document.preview(
            [&](Scene& scene) { moveTiles(scene, document.selection().layerId, document.selection().cells, *by); });
    };
    const auto finish = [&document, moved](const Pointer&) {
        document.commitDraft(tr("Move tiles"));
        document.selectCells(moved());
    };
    return {move, finish, [&canvas, moved](QPainter& painter) {
                markCellSet(painter, canvas.shownStage(), canvas.document().selection().layerId, moved(),
                            canvas.markedArea(), mark::cursor);
            }};
}

std::optional<Drag> CellSelectTool::press(Canvas& canvas, const Pointer& pointer)
{
    if (canvas.document().selection().cells.at(pointer.cell) && !pointer.shift && !pointer.control)
        return dragTiles(canvas, pointer);

    struct Sweep {
        std::vector<Vec2> trail;
        CellSet cells;
    };
    const auto sweep = std::make_shared<Sweep>();
    const Grid grid = canvas.document().scene().grid;
    const Vec2 offset = stateOf(canvas.document().scene(), *canvas.document().currentLayer()).offset;
    const bool lasso = m_lasso != 0;
    const auto move = [=](const Pointer& to) {
        sweep->trail.push_back(to.pixel - offset);
        sweep->cells = setOf(grid,
                             lasso ? cellsInside(grid, sweep->trail)
                                   : shapeCells(grid, CellShape::Rectangle, pointer.cell, to.cell));
    };
    move(pointer);
    return Drag{move,
                [&canvas, sweep, pointer](const Pointer&) { combineCells(canvas.document(), sweep->cells, pointer); },
                [=, &canvas](QPainter& painter) {
                    markCellSet(painter, canvas.shownStage(), canvas.document().selection().layerId, sweep->cells,
                                canvas.markedArea(), mark::cursor);
                    if (lasso)
                        markLine(painter, toQt(sweep->trail).translated(toQt(offset)), mark::cursor);
                }};
}

QWidget* WandTool::createOptions(QWidget* parent)
{
    return choiceOption(*this, m_everywhere, tr("What to select"),
                        {{"wand", tr("Joined cells")}, {"same-tile", tr("This tile everywhere")}}, parent);
}

std::optional<Drag> WandTool::press(Canvas& canvas, const Pointer& pointer)
{
    Document& document = canvas.document();
    combineCells(
        document,
        (m_everywhere != 0 ? cellsLike : floodRegion)(document.scene(), document.selection().layerId, pointer.cell),
        pointer);
    return std::nullopt;
}

} // namespace terrace
