#include "tools/paint_tools.h"

#include "canvas/canvas.h"
#include "canvas/marks.h"

namespace terrace {

QString TileTool::obstacle(const Canvas& canvas) const
{
    const Document& document = canvas.document();
    const Layer* layer = document.currentLayer();
    if (!layer || layer->kind != LayerKind::Tiles)
        return tr("Choose a tile layer to paint on.");
    const LayerState state = stateOf(document.scene(), *layer);
    if (state.locked)
        return tr("This layer is locked. Ctrl+L unlocks it.");
    if (!state.visible)
        return tr("This layer is hidden. Ctrl+H shows it.");
    if (needsBrush() && document.selection().brush.isEmpty())
        return tr("Choose a tile in the Tilesets panel, or right-click one on the map.");
    return {};
}

void TileTool::activate(Canvas& canvas)
{
    canvas.returnToTileLayer();
}

std::optional<Drag> TileTool::pressRight(Canvas& canvas, const Pointer& pointer)
{
    pickTile(canvas, pointer);
    return std::nullopt;
}

void TileTool::paint(const Canvas& canvas, QPainter& painter) const
{
    if (!canvas.pointer())
        return;
    const Cell cell = canvas.pointer()->cell;
    const bool possible = canvas.document().scene().grid.contains(cell) && obstacle(canvas).isEmpty();
    markCells(painter, canvas.shownStage(), canvas.document().selection().layerId, {&cell, 1},
              possible ? mark::cursor : mark::danger);
}

Stamp BrushTool::stamp(const Document& document) const
{
    return document.selection().brush;
}

std::shared_ptr<Gesture> BrushTool::beginStroke(const Document& document, const Pointer& pointer) const
{
    const Cell start = pointer.shift ? m_lastCell.value_or(pointer.cell) : pointer.cell;
    return std::make_shared<BrushStroke>(document.committed(), document.selection().layerId, stamp(document), start);
}

std::optional<Scene> BrushTool::ghost(Canvas& canvas, const Pointer& pointer)
{
    const auto stroke = beginStroke(canvas.document(), pointer);
    stroke->moveTo(pointer);
    return stroke->draft();
}

std::optional<Drag> BrushTool::press(Canvas& canvas, const Pointer& pointer)
{
    Drag drag = dragOf(canvas.document(), stepName(), beginStroke(canvas.document(), pointer), pointer);
    drag.finish = [this, commit = drag.finish](const Pointer& end) {
        m_lastCell = end.cell;
        commit(end);
    };
    return drag;
}

const Scene& FillTool::filled(const Document& document, Cell start)
{
    const Selection& selection = document.selection();
    const Scene& scene = document.committed();
    if (!m_preview || !m_preview->region.at(start) || m_preview->layerId != selection.layerId
        || m_preview->brush != selection.brush || m_preview->before != scene) {
        m_preview =
            Preview{scene, selection.layerId, selection.brush, floodRegion(scene, selection.layerId, start), scene};
        fillCells(m_preview->after, selection.layerId, m_preview->region, selection.brush.marks.front().tile);
    }
    return m_preview->after;
}

std::optional<Scene> FillTool::ghost(Canvas& canvas, const Pointer& pointer)
{
    // A larger flood would make the cursor stick.
    constexpr std::int64_t mostCellsToPreview = 1'100'000;
    if (canvas.document().committed().usedCells().area() > mostCellsToPreview)
        return std::nullopt;
    return filled(canvas.document(), pointer.cell);
}

std::optional<Drag> FillTool::press(Canvas& canvas, const Pointer& pointer)
{
    Document& document = canvas.document();
    document.showDraft(filled(document, pointer.cell));
    m_preview.reset();
    return Drag{.finish = [&document](const Pointer&) { document.commitDraft(tr("Fill")); }};
}

} // namespace terrace
