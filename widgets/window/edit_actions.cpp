#include "window/edit_actions.h"

#include "canvas/canvas.h"
#include "canvas/workbench.h"
#include "draw/picking.h"
#include "edit/groups.h"
#include "edit/painting.h"
#include "edit/props.h"
#include "edit/stamps.h"
#include "painting/brush_actions.h"
#include "props/prop_actions.h"

namespace terrace {

void EditActions::eraseSelected(Canvas& canvas, const QString& stepName)
{
    const Selection& selection = canvas.document().selection();
    canvas.document().edit(stepName, [&](Scene& scene) {
        paintCells(scene, layerOfMark(scene, selection.layerId, 0), selection.cells, {Stamp::of({})}, {});
    });
}

ActionRows EditActions::selection(const CurrentCanvas& current)
{
    const auto needsSelection = [=] {
        const Selection* selection = current() ? &current()->document().selection() : nullptr;
        return selection && (!selection->propIds.empty() || !selection->cells.isEmpty())
            ? QString()
            : tr("Select something first.");
    };
    const auto remove = [=] {
        if (current()->document().selection().propIds.empty())
            eraseSelected(*current(), tr("Erase"));
        else
            PropActions::removeSelected(*current());
    };
    const auto needsSeveral = [=] {
        return current() && current()->document().selection().propIds.size() > 1
            ? QString()
            : tr("Select two or more props first.");
    };
    const auto needsGroup = [=] {
        const auto isGrouped = [=](int id) {
            const Prop* prop = current()->document().scene().prop(id);
            return prop && prop->groupId != 0;
        };
        return current() && !current()->document().scene().groups->empty()
                && std::ranges::any_of(current()->document().selection().propIds, isGrouped)
            ? QString()
            : tr("Select a group first.");
    };
    const auto group = [=] {
        Document& document = current()->document();
        const QString name = tr("Group %1").arg(document.scene().groups->size() + 1);
        document.edit(tr("Group props"),
                      [&](Scene& scene) { groupProps(scene, document.selection().propIds, name.toStdString()); });
    };
    const auto ungroup = [=] {
        Document& document = current()->document();
        document.edit(tr("Ungroup props"), [&](Scene& scene) { ungroupProps(scene, document.selection().propIds); });
    };
    const auto selectAll = [=] {
        Document& document = current()->document();
        document.selectProps(propsIn(*current()->seenStage(), Rect::everything().grown(-coordinateLimit / 2)));
    };
    return {
        {"delete", tr("&Delete"), "delete", "Del; Backspace", tr("Removes what is selected."), remove, needsSelection},
        {},
        {"group", tr("&Group"), nullptr, "Ctrl+Shift+G", tr("Makes the selected props sort as one."), group,
         needsSeveral},
        {"ungroup", tr("Ungrou&p"), nullptr, "Ctrl+Shift+U", tr("Dissolves the outermost group of the selected props."),
         ungroup, needsGroup},
        {},
        {"select-all", tr("Select &All"), nullptr, "Ctrl+A", tr("Selects every prop that is visible and unlocked."),
         selectAll, needsCanvas(current)},
        {"select-none", tr("Select &None"), nullptr, "Esc; Ctrl+Shift+A", tr("Clears the selection."),
         [=] {
             current()->document().selectProps({});
             current()->document().selectCells({});
         },
         needsSelection},
    };
}

ActionRows EditActions::flipsAndTurns(const CurrentCanvas& current)
{
    const auto meansProps = [=] {
        const QString tool = current() ? current()->workbench().toolId() : QString();
        return (tool == "select" || tool == "draw") && !current()->document().selection().propIds.empty();
    };
    const auto whyNot = [=] { return meansProps() ? QString() : needsStamp(current)(); };
    const auto flip = [=](bool leftRight) {
        return [=] {
            meansProps() ? PropActions::transform(*current(), tr("Flip props"), {leftRight, !leftRight})
                         : BrushActions::flip(*current(), leftRight);
        };
    };
    const auto turn = [=](int turns) {
        return [=] {
            const double degrees = turns * (current()->document().scene().grid.isHex() ? 60 : 90);
            meansProps() ? PropActions::transform(*current(), tr("Turn props"), {.degrees = degrees})
                         : BrushActions::turn(*current(), turns);
        };
    };
    const QString mirrors = tr("Mirrors the stamp, or the selected props.");
    const QString turns = tr("Turns the stamp or the selected props by a quarter, or by 60° on hexes.");
    return {
        {"flip-x", tr("Flip Left to Right"), "flip-horizontal", "X", mirrors, flip(true), whyNot},
        {"flip-y", tr("Flip Top to Bottom"), "flip-vertical", "Y", mirrors, flip(false), whyNot},
        {"turn-right", tr("Turn Right"), "turn-right", "Z", turns, turn(1), whyNot},
        {"turn-left", tr("Turn Left"), "turn-left", "Shift+Z", turns, turn(-1), whyNot},
    };
}

} // namespace terrace
