#include "painting/paint_tools.h"

#include "canvas/canvas.h"
#include "canvas/marks.h"
#include "canvas/tool_options.h"
#include "canvas/workbench.h"
#include "draw/picking.h"
#include "edit/stamps.h"

namespace terrace {

std::vector<Cell> BrushTool::reach(const Canvas& canvas, Cell cell) const
{
    const Grid& grid = canvas.document().scene().grid;
    const int radius = canvas.workbench().paintOptions().radius;
    std::vector<Cell> cells = cellsAround(grid, cell, radius);
    if (const Ink used = ink(canvas); radius == 0 && !used.random) {
        for (const Stamp::Mark& each : used.stamp.marks)
            cells.push_back(grid.moved(cell, each.offset));
    }
    return cells;
}

std::shared_ptr<Gesture> BrushTool::beginStroke(const Canvas& canvas, const Landed& landed,
                                                const Pointer& pointer) const
{
    const Cell cell = landed.cellAt(pointer);
    return std::make_shared<BrushStroke>(landed.scene, landed.layerId, ink(canvas),
                                         pointer.shift ? m_lastCell.value_or(cell) : cell,
                                         canvas.workbench().paintOptions().radius);
}

std::optional<Scene> BrushTool::ghost(Canvas& canvas, const Pointer& pointer)
{
    const Landed landed = land(canvas, pointer, ink(canvas));
    const auto stroke = beginStroke(canvas, landed, pointer);
    stroke->moveTo({pointer.pixel, landed.cellAt(pointer)});
    m_landedOn = landed.layerId != canvas.document().selection().layerId
        ? std::optional(std::pair(landed.layerId, landed.cellAt(pointer)))
        : std::nullopt;
    return confined(canvas, stroke->draft());
}

std::optional<Drag> BrushTool::press(Canvas& canvas, const Pointer& pointer)
{
    const Landed landed = land(canvas, pointer, ink(canvas));
    return dragShowing(canvas, stepName(), pointer,
                       [this, landed, stroke = beginStroke(canvas, landed, pointer)](Pointer to) {
                           m_lastCell = to.cell = landed.cellAt(to);
                           if (m_landedOn)
                               m_landedOn->second = to.cell;
                           stroke->moveTo(to);
                           return stroke->draft();
                       });
}

QString BrushTool::status(const Canvas& canvas) const
{
    const Layer* layer = m_landedOn ? canvas.shownStage().scene().layer(m_landedOn->first) : nullptr;
    return layer && canvas.pointer() ? tr("This goes on the layer “%1”.").arg(QString::fromStdString(layer->name))
                                     : QString();
}

void BrushTool::paint(const Canvas& canvas, QPainter& painter) const
{
    if (!m_landedOn || !canvas.pointer() || !whyNot(canvas).isEmpty() || !canvas.shownStage().layer(m_landedOn->first))
        TileTool::paint(canvas, painter);
    else
        markCells(painter, canvas.shownStage(), m_landedOn->first, reach(canvas, m_landedOn->second), mark::cursor);
}

QWidget* FillTool::createOptions(QWidget* parent)
{
    return choiceOption(*this, m_everywhere, tr("What to fill"),
                        {{"fill", tr("Joined cells")}, {"same-tile", tr("This tile everywhere")}}, parent);
}

Scene FillTool::filled(const Canvas& canvas, Cell start)
{
    const int layerId = canvas.document().selection().layerId;
    const Scene& scene = canvas.document().committed();
    const Ink ink = inkOf(canvas);
    if (m_everywhere != 0) {
        Scene replaced = scene;
        replaceTile(replaced, scene.layer(layerId)->tiles.at(start), ink.stamp.marks.front().tile);
        return replaced;
    }
    if (!m_preview || !m_preview->region.at(start) || m_preview->layerId != layerId || m_preview->ink != ink
        || m_preview->before != scene) {
        m_preview = Preview{scene, layerId, ink, floodRegion(scene, layerId, start), scene};
        paintCells(m_preview->after, layerId, m_preview->region, ink, {});
    }
    return m_preview->after;
}

std::optional<Scene> FillTool::ghost(Canvas& canvas, const Pointer& pointer)
{
    // A larger flood would make the cursor stick.
    constexpr std::int64_t mostCellsToPreview = 1'100'000;
    if (canvas.document().committed().usedCells().area() > mostCellsToPreview)
        return std::nullopt;
    return confined(canvas, filled(canvas, pointer.cell));
}

std::optional<Drag> FillTool::press(Canvas& canvas, const Pointer& pointer)
{
    const Scene result = filled(canvas, pointer.cell);
    m_preview.reset();
    return dragShowing(canvas, m_everywhere != 0 ? tr("Replace tile") : tr("Fill"), pointer,
                       [result](const Pointer&) { return Scene(result); });
}

QWidget* ShapeTool::createOptions(QWidget* parent)
{
    return choiceOption(*this, m_shape, tr("Shape"),
                        {{"line", tr("Line")},
                         {"rectangle", tr("Rectangle")},
                         {"ellipse", tr("Ellipse")},
                         {"hexagon", tr("Hexagon")},
                         {"ring", tr("Ring")}},
                        parent);
}

std::optional<Drag> ShapeTool::press(Canvas& canvas, const Pointer& pointer)
{
    const Landed landed = land(canvas, pointer, inkOf(canvas));
    const auto result = [&canvas, landed, shape = static_cast<CellShape>(m_shape),
                         start = landed.cellAt(pointer)](const Pointer& to) {
        Scene scene = landed.scene;
        paintCells(scene, landed.layerId, setOf(scene.grid, shapeCells(scene.grid, shape, start, landed.cellAt(to))),
                   inkOf(canvas), start);
        return scene;
    };
    return dragShowing(canvas, tr("Paint shape"), pointer, result);
}

} // namespace terrace
