#include "window/edit_actions.h"

#include "canvas/canvas.h"
#include "draw/picking.h"
#include "edit/groups.h"
#include "edit/props.h"
#include "painting/cell_actions.h"
#include "props/prop_actions.h"

namespace terrace {

ActionRows editActions(const std::function<Canvas*()>& current)
{
    const auto needsScene = [=] { return current() ? QString() : Canvas::tr("Open a scene, or stop playing."); };
    const auto needsSelection = [=] {
        const Selection* selection = current() ? &current()->document().selection() : nullptr;
        return selection && (!selection->propIds.empty() || !selection->cells.isEmpty())
            ? QString()
            : Canvas::tr("Select something first.");
    };
    const auto remove = [=] {
        if (current()->document().selection().propIds.empty())
            CellActions::eraseSelected(*current(), Canvas::tr("Erase"));
        else
            PropActions::removeSelected(*current());
    };
    const auto needsSeveral = [=] {
        return current() && current()->document().selection().propIds.size() > 1
            ? QString()
            : Canvas::tr("Select two or more props first.");
    };
    const auto needsGroup = [=] {
        const auto isGrouped = [=](int id) {
            const Prop* prop = current()->document().scene().prop(id);
            return prop && prop->groupId != 0;
        };
        return current() && !current()->document().scene().groups->empty()
                && std::ranges::any_of(current()->document().selection().propIds, isGrouped)
            ? QString()
            : Canvas::tr("Select a group first.");
    };
    const auto group = [=] {
        Document& document = current()->document();
        const QString name = Canvas::tr("Group %1").arg(document.scene().groups->size() + 1);
        document.edit(Canvas::tr("Group props"),
                      [&](Scene& scene) { groupProps(scene, document.selection().propIds, name.toStdString()); });
    };
    const auto ungroup = [=] {
        Document& document = current()->document();
        document.edit(Canvas::tr("Ungroup props"),
                      [&](Scene& scene) { ungroupProps(scene, document.selection().propIds); });
    };
    const auto selectAll = [=] {
        Document& document = current()->document();
        document.selectProps(propsIn(*current()->seenStage(), Rect::everything().grown(-coordinateLimit / 2)));
    };
    return {
        {"delete", Canvas::tr("&Delete"), "delete", "Del; Backspace", Canvas::tr("Removes what is selected."), remove,
         needsSelection},
        {},
        {"group", Canvas::tr("&Group"), nullptr, "Ctrl+Shift+G", Canvas::tr("Makes the selected props sort as one."),
         group, needsSeveral},
        {"ungroup", Canvas::tr("Ungrou&p"), nullptr, "Ctrl+Shift+U",
         Canvas::tr("Dissolves the outermost group of the selected props."), ungroup, needsGroup},
        {},
        {"select-all", Canvas::tr("Select &All"), nullptr, "Ctrl+A",
         Canvas::tr("Selects every prop that is visible and unlocked."), selectAll, needsScene},
        {"select-none", Canvas::tr("Select &None"), nullptr, "Esc; Ctrl+Shift+A", Canvas::tr("Clears the selection."),
         [=] {
             current()->document().selectProps({});
             current()->document().selectCells({});
         },
         needsSelection},
    };
}

} // namespace terrace
