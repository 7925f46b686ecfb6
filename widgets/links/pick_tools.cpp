#include "links/pick_tools.h"

#include "canvas/arrows.h"
#include "canvas/canvas.h"
#include "canvas/marks.h"
#include "draw/link_index.h"
#include "links/place_marks.h"
#include "session/link_targets.h"

#include <QKeyEvent>

namespace terrace {
namespace {

bool isDoorProp(const Scene& scene, int propId)
{
    return std::ranges::any_of(referenceSlots(scene, *scene.prop(propId)), &ReferenceSlot::isDoor);
}

} // namespace

void ThingPickTool::begin(Document& holder)
{
    m_holder = &holder;
    m_sources = holder.selection().propIds;
    if (holder.selection().subject != Selection::Subject::Props)
        m_sources.clear();
    m_prefersDoors = !m_sources.empty() && isDoorProp(holder.scene(), m_sources.front());
}

int ThingPickTool::targetAt(const Canvas& canvas, Vec2 pixel) const
{
    std::vector<int> hits = propsUnder(canvas, pixel);
    if (m_holder == &canvas.document() && m_sources.size() == 1)
        std::erase(hits, m_sources.front());
    // A door is often an area under the picture of a house.
    const auto door =
        std::ranges::find_if(hits, [&](int id) { return m_prefersDoors && isDoorProp(canvas.document().scene(), id); });
    return door != hits.end() ? *door : hits.empty() ? 0 : hits.front();
}

void ThingPickTool::pickAt(Canvas& canvas, const Pointer& pointer)
{
    if (const int id = targetAt(canvas, pointer.pixel))
        emit picked(canvas.document(), id, pointer.shift);
}

std::optional<Drag> ThingPickTool::press(Canvas& canvas, const Pointer& /*pointer*/)
{
    return Drag{{}, [this, &canvas](const Pointer& end) { pickAt(canvas, end); }};
}

void ThingPickTool::paint(const Canvas& canvas, QPainter& painter) const
{
    if (!canvas.pointer())
        return;
    const Stage& stage = canvas.shownStage();
    const Stage::PlacedProp hovered = stage.prop(targetAt(canvas, canvas.pointer()->pixel));
    if (m_holder == &canvas.document() && m_sources.size() == 1) {
        if (const Stage::PlacedProp source = stage.prop(m_sources.front()))
            markArrow(painter, markPoint(source), hovered ? markPoint(hovered) : canvas.pointer()->pixel, mark::link,
                      ArrowWeight::Strong, 8);
    }
    if (hovered)
        markHovered(painter, stage, hovered.entry->prop->id,
                    shortLabel(painter, titleOf(stage.scene(), *hovered.entry->prop)), mark::link);
}

void CellPickTool::begin(bool isRoute)
{
    m_isRoute = isRoute;
    m_cells.clear();
}

void CellPickTool::finish()
{
    if (!m_cells.empty())
        emit picked(std::exchange(m_cells, {}));
}

std::optional<Drag> CellPickTool::press(Canvas& canvas, const Pointer& /*pointer*/)
{
    return Drag{{}, [this, &canvas](const Pointer& end) {
                    if (canvas.document().scene().grid.contains(end.cell)
                        && (m_cells.empty() || m_cells.back() != end.cell))
                        m_cells.push_back(end.cell);
                    if (!m_isRoute)
                        finish();
                }};
}

std::optional<Drag> CellPickTool::pressRight(Canvas& /*canvas*/, const Pointer& /*pointer*/)
{
    finish();
    return std::nullopt;
}

bool CellPickTool::doubleClick(Canvas& /*canvas*/, const Pointer& /*pointer*/)
{
    finish();
    return true;
}

bool CellPickTool::claims(const QKeyEvent& event) const
{
    return event.key() == Qt::Key_Backspace || event.key() == Qt::Key_Delete || event.key() == Qt::Key_Return
        || event.key() == Qt::Key_Enter;
}

bool CellPickTool::key(Canvas& /*canvas*/, const QKeyEvent& event)
{
    if (event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter)
        finish();
    else if (claims(event) && !m_cells.empty())
        m_cells.pop_back();
    return claims(event);
}

void CellPickTool::paint(const Canvas& canvas, QPainter& painter) const
{
    const Stage& stage = canvas.shownStage();
    const int layerId = canvas.document().selection().layerId;
    std::vector<Cell> cells = m_cells;
    const bool isOnMap = canvas.pointer() && stage.scene().grid.contains(canvas.pointer()->cell);
    if (isOnMap)
        cells.push_back(canvas.pointer()->cell);
    markRoute(painter, stage, layerId, cells);
    if (isOnMap)
        markLabel(painter, cellTop(stage, layerId, cells.back()) - Vec2(0, 24 / canvas.zoom()),
                  tr("cell %1, %2").arg(cells.back().x).arg(cells.back().y), mark::link);
}

} // namespace terrace
