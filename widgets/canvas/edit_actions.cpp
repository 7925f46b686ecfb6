#include "canvas/edit_actions.h"

#include "canvas/canvas.h"
#include "draw/picking.h"
#include "edit/props.h"

namespace terrace {

ActionRows editActions(const std::function<Canvas*()>& current)
{
    const auto needsScene = [=] { return current() ? QString() : Canvas::tr("Open a scene first."); };
    const auto needsProps = [=] {
        return current() && !current()->document().selection().propIds.empty() ? QString() : Canvas::tr("Select a prop first.");
    };
    const auto remove = [=] {
        Document& document = current()->document();
        const std::vector<int> ids = document.selection().propIds;
        document.edit(Canvas::tr("Delete %n prop(s)", nullptr, static_cast<int>(ids.size())), [&](Scene& scene) { removeProps(scene, ids); });
    };
    const auto selectAll = [=] {
        Document& document = current()->document();
        document.selectProps(propsIn(*document.stage(), Rect::everything().grown(-coordinateLimit / 2)));
    };
    return {
        {"delete", Canvas::tr("&Delete"), "delete", "Del; Backspace", Canvas::tr("Removes what is selected."), remove, needsProps},
        {},
        {"select-all", Canvas::tr("Select &All"), nullptr, "Ctrl+A", Canvas::tr("Selects every prop that is visible and unlocked."), selectAll, needsScene},
        {"select-none", Canvas::tr("Select &None"), nullptr, "Esc; Ctrl+Shift+A", Canvas::tr("Clears the selection."),
         [=] { current()->document().selectProps({}); }, needsProps},
    };
}

} // namespace terrace
