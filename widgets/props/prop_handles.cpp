#include "props/prop_handles.h"

#include "canvas/canvas.h"
#include "canvas/marks.h"
#include "canvas/qt_geometry.h"
#include "canvas/workbench.h"
#include "draw/picking.h"
#include "draw/shapes.h"
#include "edit/arranging.h"
#include "edit/props.h"
#include "edit/vertices.h"

#include <QPainter>

#include <numbers>

namespace terrace {

namespace {

struct PropHandle {
    enum class Kind { Vertex, Scale, Turn };

    Kind kind;
    Vec2 at;
    int vertex = 0;
};

std::vector<PropHandle> handlesOf(const Canvas& canvas)
{
    constexpr std::size_t mostProps = 500;
    const std::vector<int>& ids = canvas.document().selection().propIds;
    const auto stage = canvas.seenStage();
    if (ids.empty() || ids.size() > mostProps)
        return {};
    Rect box;
    for (const int id : ids)
        box = box.united(stage->prop(id).bounds());

    std::vector<PropHandle> handles;
    const Stage::PlacedProp first = stage->prop(ids.front());
    if (ids.size() == 1 && first.entry->prop->shape == PropShape::Point)
        return {};
    if (ids.size() == 1 && !first.entry->prop->tile) {
        for (const Vec2 vertex : verticesOf(*first.entry->prop, stage->scene().grid))
            handles.push_back({PropHandle::Kind::Vertex, vertex + first.offset(), static_cast<int>(handles.size())});
    } else {
        // Just outside the box, so that small art can still be grabbed.
        const QRectF around = QRectF(toQt(box)).marginsAdded(QMarginsF(1, 1, 1, 1) * reachOf(canvas));
        for (const QPointF corner : {around.topLeft(), around.topRight(), around.bottomLeft(), around.bottomRight()})
            handles.push_back({PropHandle::Kind::Scale, fromQt(corner)});
    }
    handles.push_back({PropHandle::Kind::Turn, {box.centre().x, box.top - 3.5 * reachOf(canvas)}});
    return handles;
}

std::optional<PropHandle> handleAt(const Canvas& canvas, Vec2 pixel)
{
    const std::vector<PropHandle> handles = handlesOf(canvas);
    const auto away = [&](const PropHandle& handle) { return lengthOf(handle.at - pixel); };
    const auto nearest = std::ranges::min_element(handles, {}, away);
    return nearest != handles.end() && away(*nearest) <= reachOf(canvas) ? std::optional(*nearest) : std::nullopt;
}

/// What a drag from `from` to `to`, both measured from the middle of the props, asks for.
PropTransform draggedTransform(PropHandle::Kind kind, Vec2 from, Vec2 to, bool inSteps)
{
    if (kind == PropHandle::Kind::Scale) {
        const double parts = inSteps ? 4 : 100;
        return {.scale = std::clamp(std::round(lengthOf(to) / std::max(1.0, lengthOf(from)) * parts), 1.0, 16 * parts)
                    / parts};
    }
    const double step = inSteps ? 15 : 1;
    const double degrees = (std::atan2(to.y, to.x) - std::atan2(from.y, from.x)) * 180 / std::numbers::pi;
    return {.degrees = std::round(degrees / step) * step};
}

} // namespace

Vec2 snappedVertex(const Canvas& canvas, const Pointer& pointer, PropShape shape, Vec2 layerOffset)
{
    const Vec2 pixel =
        shape == PropShape::Point ? groundSeenAt(*canvas.document().stage(), pointer.pixel) : pointer.pixel;
    return snappedFoot(canvas.document().scene().grid, Vec2(rounded(pixel - layerOffset)),
                       Vec2(isClosed(shape) ? 2 : 1), snapFor(pointer, canvas.workbench().snapDivisions()));
}

void markHandles(const Canvas& canvas, QPainter& painter)
{
    for (const PropHandle& handle : handlesOf(canvas)) {
        if (handle.kind == PropHandle::Kind::Turn) {
            markLine(painter, {{toQt(handle.at), toQt(handle.at + Vec2(0, 3.5 * reachOf(canvas)))}}, mark::selection,
                     false);
            markDot(painter, handle.at, mark::selection, 4.5);
            continue;
        }
        const Vec2 half(0.6 * reachOf(canvas));
        painter.setPen(markPen(QColor(0, 0, 0, 200), 1));
        painter.setBrush(QColor(mark::cursor));
        painter.drawRect(QRectF(toQt(handle.at - half), toQt(handle.at + half)));
    }
}

std::optional<Drag> dragHandle(Canvas& canvas, const Pointer& start)
{
    const std::optional<PropHandle> handle = handleAt(canvas, start.pixel);
    if (!handle)
        return std::nullopt;
    Document& document = canvas.document();
    const auto move = [&canvas, &document, start, handle, stage = canvas.seenStage(),
                       ids = document.selection().propIds](const Pointer& pointer) {
        if (!document.hasDraft() && !isDragged(canvas, start, pointer))
            return;
        document.preview([&](Scene& scene) {
            if (handle->kind == PropHandle::Kind::Vertex) {
                Prop& prop = *scene.editProp(ids.front());
                return moveVertex(prop, scene.grid, handle->vertex,
                                  snappedVertex(canvas, pointer, prop.shape, stage->prop(prop.id).offset()));
            }
            const Vec2 middle = middleOfProps(*stage, ids) - Vec2(0, stage->prop(ids.front()).groundHeight);
            transformProps(
                scene, *stage, ids,
                draggedTransform(handle->kind, start.pixel - middle, pointer.pixel - middle, pointer.control));
        });
    };
    const QString name = handle->kind == PropHandle::Kind::Vertex ? Tool::tr("Move vertex")
        : handle->kind == PropHandle::Kind::Scale                 ? Tool::tr("Scale props")
                                                                  : Tool::tr("Turn props");
    return Drag{move, [&document, name](const Pointer&) { document.commitDraft(name); }};
}

bool addOrRemoveVertex(Canvas& canvas, const Pointer& pointer)
{
    Document& document = canvas.document();
    const std::vector<int> ids = document.selection().propIds;
    const auto stage = canvas.seenStage();
    if (ids.size() != 1 || !hasFreeVertices(*stage->prop(ids.front()).entry->prop))
        return false;
    if (const std::optional<PropHandle> handle = handleAt(canvas, pointer.pixel);
        handle && handle->kind == PropHandle::Kind::Vertex) {
        document.edit(Tool::tr("Remove vertex"),
                      [&](Scene& scene) { removeVertex(*scene.editProp(ids.front()), scene.grid, handle->vertex); });
        return true;
    }
    const Stage::PlacedProp placed = stage->prop(ids.front());
    const Vec2 pixel = pointer.pixel - placed.offset();
    if (!isNearOutline(verticesOf(*placed.entry->prop, stage->scene().grid), isClosed(placed.entry->prop->shape), pixel,
                       reachOf(canvas)))
        return false;
    document.edit(Tool::tr("Add vertex"),
                  [&](Scene& scene) { insertVertex(*scene.editProp(ids.front()), scene.grid, Vec2(rounded(pixel))); });
    return true;
}

} // namespace terrace
