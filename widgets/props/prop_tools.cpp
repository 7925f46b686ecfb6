#include "props/prop_tools.h"

#include "canvas/canvas.h"
#include "canvas/marks.h"
#include "canvas/qt_geometry.h"
#include "canvas/workbench.h"
#include "draw/picking.h"
#include "edit/groups.h"
#include "edit/landing.h"
#include "edit/layers.h"
#include "edit/prefabs.h"
#include "edit/props.h"
#include "edit/vertices.h"
#include "model/ids.h"
#include "props/prop_handles.h"
#include "props/text_typing.h"

#include <QKeyEvent>

namespace terrace {
namespace {

bool scatters(const Canvas& canvas)
{
    const Selection& selection = canvas.document().selection();
    return canvas.workbench().paintOptions().random && selection.prefab.isEmpty() && selection.typeName.empty();
}

std::shared_ptr<Gesture> beginScatter(const Canvas& canvas, const Pointer& start)
{
    const Document& document = canvas.document();
    Scene scene = document.committed();
    const int layerId = takingLayer(scene, document);
    const Ink ink{document.selection().brush, true, static_cast<std::uint32_t>(document.history().current().serial)};
    return std::make_shared<Scatter>(std::move(scene), document.stage(), layerId, ink,
                                     canvas.workbench().paintOptions().radius, start.cell);
}

/// Shift adds to what was selected and Control takes from it.
std::vector<int> combinedProps(std::vector<int> selected, const std::vector<int>& hit, const Pointer& pointer)
{
    if (!pointer.shift && !pointer.control)
        return hit;
    std::vector<int> sorted = hit;
    std::ranges::sort(sorted);
    std::erase_if(selected, [&](int id) { return std::ranges::binary_search(sorted, id); });
    if (pointer.shift)
        selected.insert(selected.end(), hit.begin(), hit.end());
    return selected;
}

/// A prop stands for its whole group, unless Alt is down.
std::vector<int> propsMeant(const Document& document, const std::vector<int>& hit, const Pointer& pointer)
{
    return pointer.alt ? hit : withGroupMates(document.scene(), hit);
}

} // namespace

QString PlaceTool::whyNot(const Canvas& canvas) const
{
    const Selection& selection = canvas.document().selection();
    return selection.brush.isEmpty() && selection.prefab.isEmpty() && selection.typeName.empty()
        ? tr("Choose a picture in the Tilesets panel, or right-click one on the map.")
        : QString();
}

std::optional<Scene> PlaceTool::ghost(Canvas& canvas, const Pointer& pointer)
{
    const Document& document = canvas.document();
    if (scatters(canvas)) {
        const auto scatter = beginScatter(canvas, pointer);
        scatter->moveTo(pointer);
        return scatter->draft();
    }
    Scene scene = document.committed();
    const int layerId = takingLayer(scene, document);
    const auto seen = canvas.seenCommittedStage();
    const int snap = snapFor(pointer, canvas.workbench().snapDivisions());
    if (const ThingType* type = document.committed().types->type(document.selection().typeName)) {
        landThing(scene, *seen, layerId, *type, pointer.pixel, snap);
    } else if (const Prefab& prefab = document.selection().prefab; !prefab.isEmpty()) {
        const Vec2 footprint = heldFootprint(prefab, seen->looks());
        const PropLanding landing =
            landingOn(scene, layerId, surfaceSeenAt(*seen, pointer.pixel, {footprint}), pointer.pixel);
        const Vec2 offset = stateOf(scene, *scene.layer(landing.layerId)).offset;
        const Vec2 foot = snappedFoot(scene.grid, Vec2(rounded(landing.foot - offset)), footprint, snap) + offset;
        for (const int id : placePrefab(scene, landing.layerId, prefab, foot))
            scene.editProp(id)->elevation = tidyElevation(scene.prop(id)->elevation + landing.elevation);
    } else {
        landProp(scene, *seen, layerId, document.selection().brush.marks.front().tile, pointer.pixel, snap);
    }
    return scene;
}

std::optional<Drag> PlaceTool::press(Canvas& canvas, const Pointer& pointer)
{
    if (scatters(canvas))
        return dragOf(canvas.document(), tr("Scatter props"), beginScatter(canvas, pointer), pointer);
    const auto move = [this, &canvas](const Pointer& to) { canvas.document().showDraft(*ghost(canvas, to)); };
    move(pointer);
    const auto finish = [&document = canvas.document()](const Pointer&) {
        const int id = upcomingPropId(document.committed());
        document.commitDraft(tr("Place prop"));
        // Its fields are what is wanted next.
        if (!document.selection().typeName.empty())
            document.selectProps({id});
    };
    return Drag{move, finish};
}

std::optional<Drag> PlaceTool::pressRight(Canvas& canvas, const Pointer& pointer)
{
    const std::vector<int> ids = propsAt(*canvas.seenStage(), pointer.pixel, 0);
    const TileRef tile = ids.empty() ? TileRef() : canvas.document().scene().prop(ids.front())->tile;
    if (tile)
        canvas.document().selectTiles(tile.tilesetId(), {tile.tileId()});
    else
        pickTile(canvas, pointer);
    return std::nullopt;
}

std::vector<int> PlaceTool::carriedProps(const Canvas& canvas) const
{
    return canvas.document().selection().prefab.isEmpty() ? std::vector{upcomingPropId(canvas.document().committed())}
                                                          : std::vector<int>();
}

void PlaceTool::paint(const Canvas& canvas, QPainter& painter) const
{
    if (const Stage::PlacedProp placed = canvas.shownStage().prop(upcomingPropId(canvas.document().committed())))
        markDot(painter,
                placed.foot()
                    - Vec2(0, placed.groundHeight + placed.layer->state.lift() + placed.entry->prop->elevation),
                mark::cursor);
}

std::optional<Drag> SelectTool::press(Canvas& canvas, const Pointer& pointer)
{
    Tool* handles = canvas.workbench().handles();
    if (std::optional<Drag> drag = handles ? handles->press(canvas, pointer) : std::nullopt)
        return drag;
    if (std::optional<Drag> drag = dragHandle(canvas, pointer))
        return drag;
    Document& document = canvas.document();
    const std::vector<int> selected = document.selection().propIds;
    const std::vector<int> hits = propsUnder(canvas, pointer.pixel);
    if (hits.empty())
        return dragBand(canvas, pointer);

    const auto isSelected = [&](int id) { return std::ranges::find(selected, id) != selected.end(); };
    int grabbed = hits.front();
    if (const auto current = std::ranges::find_if(hits, isSelected);
        pointer.alt && selected.size() == 1 && current != hits.end())
        grabbed = hits[(current - hits.begin() + 1) % hits.size()];
    if (pointer.shift || (!isSelected(grabbed) && !pointer.control))
        document.selectProps(combinedProps(selected, propsMeant(document, {grabbed}, pointer), pointer));
    return dragProps(canvas, pointer, grabbed);
}

std::optional<Drag> SelectTool::pressRight(Canvas& canvas, const Pointer& pointer)
{
    Tool* handles = canvas.workbench().handles();
    return handles ? handles->pressRight(canvas, pointer) : std::nullopt;
}

Drag SelectTool::dragBand(Canvas& canvas, const Pointer& start)
{
    const auto end = std::make_shared<Vec2>(start.pixel);
    const auto finish = [&canvas, start](const Pointer& pointer) {
        Document& document = canvas.document();
        const Rect band = boundsOf(std::array{start.pixel, pointer.pixel});
        const std::vector<int> hit =
            isDragged(canvas, start, pointer) ? propsIn(*canvas.seenStage(), band) : std::vector<int>();
        document.selectProps(combinedProps(document.selection().propIds, propsMeant(document, hit, pointer), pointer));
    };
    return {
        [end](const Pointer& pointer) { *end = pointer.pixel; }, finish,
        [start, end](QPainter& painter) { markLine(painter, QRectF(toQt(start.pixel), toQt(*end)), mark::selection); }};
}

Drag SelectTool::dragProps(Canvas& canvas, const Pointer& start, int grabbedId)
{
    Document& document = canvas.document();
    const auto gesture = std::make_shared<std::optional<PropMove>>();
    const auto move = [=, &canvas, &document](const Pointer& pointer) {
        if (!*gesture && !isDragged(canvas, start, pointer))
            return;
        if (!*gesture) {
            if (std::ranges::count(document.selection().propIds, grabbedId) == 0)
                document.selectProps(propsMeant(document, {grabbedId}, start));
            gesture->emplace(*document.stage(), document.selection().propIds, grabbedId, start.pixel,
                             canvas.workbench().snapDivisions(), canvas.seenStage());
        }
        (*gesture)->moveTo(pointer);
        document.showDraft((*gesture)->draft());
    };
    const auto finish = [=, &document](const Pointer&) {
        if (*gesture)
            document.commitDraft(tr("Move %n prop(s)", nullptr, static_cast<int>(document.selection().propIds.size())));
        else
            document.selectProps(
                combinedProps(document.selection().propIds, propsMeant(document, {grabbedId}, start), start));
    };
    return {move, finish};
}

std::vector<int> SelectTool::carriedProps(const Canvas& canvas) const
{
    constexpr std::size_t mostToWatch = 16;
    const std::vector<int>& ids = canvas.document().selection().propIds;
    return canvas.isDragging() && canvas.document().hasDraft() && ids.size() <= mostToWatch ? ids : std::vector<int>();
}

bool SelectTool::key(Canvas& canvas, const QKeyEvent& event)
{
    const Vec2 direction((event.key() == Qt::Key_Right) - (event.key() == Qt::Key_Left),
                         (event.key() == Qt::Key_Down) - (event.key() == Qt::Key_Up));
    Document& document = canvas.document();
    const std::vector<int> ids = document.selection().propIds;
    if (direction == Vec2(0) || ids.empty())
        return false;
    const Vec2 distance = event.modifiers() & Qt::ShiftModifier ? document.scene().grid.step() : Vec2(1);
    document.edit(tr("Move %n prop(s)", nullptr, static_cast<int>(ids.size())),
                  [&](Scene& scene) { moveProps(scene, ids, direction * distance); });
    return true;
}

QString SelectTool::status(const Canvas& canvas) const
{
    const Tool* handles = canvas.workbench().handles();
    if (QString hint = handles ? handles->status(canvas) : QString(); !hint.isEmpty())
        return hint;
    const std::vector<int>& ids = canvas.document().selection().propIds;
    if (ids.size() == 1 && hasFreeVertices(*canvas.document().scene().prop(ids.front())))
        return tr("Drag a vertex. Double-click an edge to add one, or a vertex to remove it.");
    return tr("Shift adds to the selection. Alt+click reaches underneath.");
}

bool SelectTool::doubleClick(Canvas& canvas, const Pointer& pointer)
{
    Tool* handles = canvas.workbench().handles();
    return (handles && handles->doubleClick(canvas, pointer)) || addOrRemoveVertex(canvas, pointer)
        || retypeTextAt(canvas, pointer.pixel);
}

void SelectTool::paint(const Canvas& canvas, QPainter& painter) const
{
    markHandles(canvas, painter);
    if (const Tool* handles = canvas.workbench().handles())
        handles->paint(canvas, painter);
}

} // namespace terrace
