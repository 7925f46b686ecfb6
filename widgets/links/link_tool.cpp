#include "links/link_tool.h"

#include "canvas/arrows.h"
#include "canvas/canvas.h"
#include "canvas/marks.h"
#include "draw/link_index.h"
#include "forms/picker.h"

#include <QMenu>

namespace terrace {
namespace {

/// Of the props there, the likeliest that has a reference field, or else the likeliest; 0 for none.
int linkSourceAt(const Canvas& canvas, Vec2 pixel)
{
    const Scene& scene = canvas.document().scene();
    const std::vector<int> hits = propsUnder(canvas, pixel);
    const auto found =
        std::ranges::find_if(hits, [&](int id) { return !referenceSlots(scene, *scene.prop(id)).empty(); });
    return found != hits.end() ? *found : hits.empty() ? 0 : hits.front();
}

} // namespace

QString LinkTool::status(const Canvas& /*canvas*/) const
{
    return tr("Click a thing and then its target, or drag from one to the other.");
}

std::optional<Drag> LinkTool::press(Canvas& canvas, const Pointer& pointer)
{
    const int propId = linkSourceAt(canvas, pointer.pixel);
    const auto finish = [=, this, &canvas](const Pointer& end) {
        chooseSlot(canvas, propId, isDragged(canvas, pointer, end) ? std::optional(end) : std::nullopt);
    };
    const auto paint = [propId, &canvas](QPainter& painter) {
        if (const Stage::PlacedProp placed = canvas.shownStage().prop(propId); placed && canvas.pointer())
            markArrow(painter, markPoint(placed), canvas.pointer()->pixel, mark::link, ArrowWeight::Strong);
    };
    return Drag{{}, finish, paint};
}

void LinkTool::chooseSlot(Canvas& canvas, int propId, const std::optional<Pointer>& end)
{
    Document& document = canvas.document();
    const Prop* prop = document.scene().prop(propId);
    const std::vector<ReferenceSlot> choices =
        prop ? referenceSlots(document.scene(), *prop) : std::vector<ReferenceSlot>();
    if (prop)
        document.selectProps({propId});
    if (choices.empty()) {
        emit refused(canvas, prop ? propId : 0);
        return;
    }
    if (choices.size() == 1) {
        emit sourceChosen(canvas, propId, choices.front(), end);
        return;
    }
    auto* menu = new QMenu(&canvas);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(tr("Link which field?"))->setEnabled(false);
    for (const ReferenceSlot& slot : choices) {
        const QString now = slot.isNew ? tr("new") : targetFor(canvas, document, slot.target).words();
        menu->addAction(tr("%1: %2").arg(pathText(slot.path).simplified(), now).replace('&', "&&"), this,
                        [=, this, &canvas] { emit sourceChosen(canvas, propId, slot, end); });
    }
    menu->popup(
        canvas.viewport()->mapToGlobal(canvas.viewPositionOf(canvas.pointer() ? canvas.pointer()->pixel : Vec2(0))));
}

void LinkTool::paint(const Canvas& canvas, QPainter& painter) const
{
    const Scene& scene = canvas.document().scene();
    const Prop* prop = canvas.pointer() ? scene.prop(linkSourceAt(canvas, canvas.pointer()->pixel)) : nullptr;
    if (!prop)
        return;
    const QString title = shortLabel(painter, titleOf(scene, *prop));
    if (canvas.isDragging() || !referenceSlots(scene, *prop).empty())
        markHovered(painter, canvas.shownStage(), prop->id, title, mark::link);
    else
        markHovered(painter, canvas.shownStage(), prop->id, tr("%1 has no reference field").arg(title), Qt::lightGray);
}

} // namespace terrace
