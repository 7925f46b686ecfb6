#include "links/place_handles.h"

#include "canvas/arrows.h"
#include "canvas/canvas.h"
#include "canvas/marks.h"
#include "canvas/qt_geometry.h"
#include "draw/picking.h"
#include "forms/picker.h"
#include "links/place_marks.h"
#include "play/standing_solids.h"

namespace terrace {
namespace {

struct PlaceHandle {
    enum class Kind { Radius, Cell, NewCell };

    Kind kind;
    Vec2 at;
    int index = 0; ///< Of the cell, or where the new one goes.
};

struct GrabbedPlace {
    ShownPlace place;
    PlaceHandle handle;
};

void forEachPlaceHandle(const Canvas& canvas, const std::function<void(const ShownPlace&, const PlaceHandle&)>& visit)
{
    const Stage& stage = canvas.shownStage();
    const double apart = 24 / canvas.zoom();
    std::map<int, int> radii; // So far, by prop. Each has its handle on another side.
    std::map<int, int> unset;
    for (const ShownPlace& place : selectedPlaces(canvas)) {
        const PlaceValue& value = place.value;
        if (stage.layer(place.layerId)->state.locked)
            continue;
        if (value.kind == ValueKind::Radius) {
            const Vec2 step = rotated({1, 0}, 40 * radii[value.propId]++) * strideOf(stage.scene().grid);
            visit(place,
                  {PlaceHandle::Kind::Radius, place.origin + step * std::max(value.radius, apart / lengthOf(step))});
            continue;
        }
        if (value.cells.empty()) {
            visit(place, {PlaceHandle::Kind::NewCell, place.origin - Vec2(1.2, unset[value.propId]++) * apart});
            continue;
        }
        Vec2 before = place.origin;
        for (int i = 0; i < std::ssize(value.cells); ++i) {
            const Vec2 at = cellTop(stage, place.layerId, value.cells[i]);
            const double length = lengthOf(at - before);
            visit(place, {PlaceHandle::Kind::Cell, at, i});
            if (i > 0 && length > 1.2 * apart)
                visit(place, {PlaceHandle::Kind::NewCell, (before + at) / 2.0, i});
            if (value.kind == ValueKind::Route && i + 1 == std::ssize(value.cells))
                visit(place,
                      {PlaceHandle::Kind::NewCell, at + (length > 1 ? (at - before) / length : Vec2(0, 1)) * apart,
                       i + 1});
            before = at;
        }
    }
}

std::optional<GrabbedPlace> placeAt(const Canvas& canvas, Vec2 pixel)
{
    std::optional<GrabbedPlace> nearest;
    double least = 1.3 * reachOf(canvas);
    forEachPlaceHandle(canvas, [&](const ShownPlace& place, const PlaceHandle& handle) {
        if (const double away = lengthOf(handle.at - pixel); away < least) {
            least = away;
            nearest = {place, handle};
        }
    });
    return nearest;
}

/// Nothing for a cell that is off the map.
std::optional<PlaceValue> draggedPlace(const Stage& stage, const GrabbedPlace& grabbed, const Pointer& to)
{
    const auto& [place, handle] = grabbed;
    PlaceValue value = place.value;
    if (handle.kind == PlaceHandle::Kind::Radius) {
        const double parts = to.control ? 1 : 10;
        value.radius = std::round(lengthOf((to.pixel - place.origin) / strideOf(stage.scene().grid)) * parts) / parts;
        return value;
    }
    const Cell cell = cellSeenAt(stage, place.layerId, to.pixel);
    if (!stage.scene().grid.contains(cell))
        return std::nullopt;
    if (handle.kind == PlaceHandle::Kind::NewCell)
        value.cells.insert(value.cells.begin() + handle.index, cell);
    else
        value.cells[handle.index] = cell;
    return value;
}

QString placeStepName(ValueKind kind)
{
    return kind == ValueKind::Radius ? PlaceHandles::tr("Change radius")
        : kind == ValueKind::Cell    ? PlaceHandles::tr("Change cell")
                                     : PlaceHandles::tr("Change route");
}

} // namespace

QString PlaceHandles::status(const Canvas& canvas) const
{
    const std::optional<GrabbedPlace> grabbed =
        canvas.pointer() ? placeAt(canvas, canvas.pointer()->pixel) : std::nullopt;
    if (!grabbed)
        return {};
    const QString name = pathText(grabbed->place.value.path);
    switch (grabbed->handle.kind) {
    case PlaceHandle::Kind::Radius:
        return tr("Drag to change “%1”. Ctrl keeps to whole cells.").arg(name);
    case PlaceHandle::Kind::Cell:
        return tr("Drag this cell of “%1”. A double click or a right click removes it.").arg(name);
    default:
        return tr("Drag to add a cell to “%1”.").arg(name);
    }
}

std::optional<Drag> PlaceHandles::press(Canvas& canvas, const Pointer& pointer)
{
    const std::optional<GrabbedPlace> grabbed = placeAt(canvas, pointer.pixel);
    if (!grabbed)
        return std::nullopt;
    const auto move = [&canvas, grabbed, pointer](const Pointer& to) {
        const bool adds = grabbed->handle.kind == PlaceHandle::Kind::NewCell;
        if (!adds && !canvas.document().hasDraft() && !isDragged(canvas, pointer, to))
            return;
        if (const std::optional<PlaceValue> value = draggedPlace(canvas.shownStage(), *grabbed, to))
            canvas.document().preview([&](Scene& scene) { setPlaceValue(scene, *value); });
    };
    move(pointer);
    return Drag{move, [&canvas, kind = grabbed->place.value.kind](const Pointer&) {
                    canvas.document().commitDraft(placeStepName(kind));
                }};
}

std::optional<Drag> PlaceHandles::pressRight(Canvas& canvas, const Pointer& pointer)
{
    doubleClick(canvas, pointer);
    return std::nullopt;
}

bool PlaceHandles::doubleClick(Canvas& canvas, const Pointer& pointer)
{
    const std::optional<GrabbedPlace> grabbed = placeAt(canvas, pointer.pixel);
    if (!grabbed || grabbed->handle.kind != PlaceHandle::Kind::Cell)
        return false;
    PlaceValue value = grabbed->place.value;
    value.cells.erase(value.cells.begin() + grabbed->handle.index);
    canvas.document().edit(placeStepName(value.kind), [&](Scene& scene) { setPlaceValue(scene, value); });
    return true;
}

void PlaceHandles::paint(const Canvas& canvas, QPainter& painter) const
{
    const double arm = 3 / canvas.zoom();
    forEachPlaceHandle(canvas, [&](const ShownPlace& place, const PlaceHandle& handle) {
        if (handle.kind != PlaceHandle::Kind::NewCell)
            return markDot(painter, handle.at, mark::cursor, 5);
        markDot(painter, handle.at, QColor(16, 18, 22, 220), 6);
        painter.setPen(markPen(mark::link));
        for (const Vec2 half : {Vec2(arm, 0), Vec2(0, arm)})
            painter.drawLine(toQt(handle.at - half), toQt(handle.at + half));
        if (place.value.cells.empty()) {
            const QString name = shortLabel(painter, pathText(place.value.path));
            const double left = labelPlate(painter, {}, name).width() / 2 + 10;
            markLabel(painter, handle.at - Vec2(left / canvas.zoom(), 0), name, mark::link);
        }
    });
}

} // namespace terrace
