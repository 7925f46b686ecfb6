#include "canvas/view_actions.h"

#include "canvas/workbench.h"

namespace terrace {
namespace {

template <typename Value>
ActionRow viewChoice(Workbench& workbench, ActionRow row, Value ViewOptions::*option, std::type_identity_t<Value> value)
{
    row.checked = [&workbench, option, value] { return workbench.view().*option == value; };
    row.run = [&workbench, option, value] {
        ViewOptions view = workbench.view();
        view.*option = value;
        workbench.setView(view);
    };
    return row;
}

} // namespace

ActionRows ViewActions::toggles(Workbench& workbench)
{
    const auto toggle = [&workbench](ActionRow row, bool ViewOptions::*option) {
        row.run = [&workbench, option] {
            ViewOptions view = workbench.view();
            view.*option = !(view.*option);
            workbench.setView(view);
        };
        row.checked = [&workbench, option] { return workbench.view().*option; };
        return row;
    };
    return {
        toggle({"show-grid", tr("&Grid"), "grid", "Ctrl+G", tr("Shows the lines between cells.")}, &ViewOptions::grid),
        toggle({"show-shapes", tr("&Shapes"), "polygon", "", tr("Shows points, areas, paths and labels.")},
               &ViewOptions::shapes),
        toggle({"show-names", tr("&Names"), nullptr, "", tr("Writes the names of props on the map, where they fit.")},
               &ViewOptions::names),
        toggle({"show-links", tr("Lin&ks"), "link", "", tr("Draws an arrow for each reference.")}, &ViewOptions::links),
        toggle({"show-neighbours", tr("Neigh&bouring Maps"), nullptr, "",
                tr("Shows the maps around this one in its world.")},
               &ViewOptions::neighbours),
        toggle({"show-animations", tr("&Animations"), nullptr, "", tr("Plays the animations of tiles.")},
               &ViewOptions::animations),
        toggle({"show-parallax", tr("Paralla&x"), nullptr, "",
                tr("Scrolls each layer at its own speed, as the game will.")},
               &ViewOptions::parallax),
        toggle({"show-minimap", tr("&Minimap"), nullptr, "M",
                tr("Shows the whole scene in a corner while you are zoomed in.")},
               &ViewOptions::minimap),
        toggle({"unsorted", tr("Sorting O&ff"), nullptr, "U", tr("Draws layer by layer, as Tiled does, to compare.")},
               &ViewOptions::unsorted),
    };
}

ActionRows ViewActions::focus(Workbench& workbench)
{
    const auto toggle = [&workbench](ActionRow row, bool LayerFocus::*option) {
        row.run = [&workbench, option] {
            ViewOptions view = workbench.view();
            view.focus.*option = !(view.focus.*option);
            workbench.setView(view);
        };
        row.checked = [&workbench, option] { return workbench.view().focus.*option; };
        return row;
    };
    return {toggle({"layer.highlight", tr("Highlight &Current Layer"), nullptr, "H", tr("Dims the other layers.")},
                   &LayerFocus::highlight),
            toggle({"layer.solo", tr("&Solo Current Layer"), nullptr, "Shift+H",
                    tr("Shows no other layer. The scene itself doesn't change.")},
                   &LayerFocus::solo),
            toggle({"layer.floors", tr("Hide &Floors Above"), nullptr, "J",
                    tr("Shows no layer on a higher floor than the current one.")},
                   &LayerFocus::hidesFloorsAbove)};
}

ActionRows ViewActions::overlays(Workbench& workbench)
{
    ActionRows rows;
    for (const OverlayRow& overlay : workbench.overlayRows()) {
        ActionRow& row = rows.emplace_back(overlay.action);
        row.checked = [&workbench, id = row.id] { return workbench.view().overlays.contains(id); };
        row.run = [&workbench, id = row.id] {
            ViewOptions view = workbench.view();
            if (view.overlays.erase(id) == 0)
                view.overlays.insert(id);
            workbench.setView(view);
        };
    }
    return rows;
}

ActionRows ViewActions::occlusion(Workbench& workbench)
{
    const auto choice = [&workbench](ActionRow row, std::optional<OcclusionStyle> style) {
        row.help = tr("How to show what hides the probe, or a prop that you drag.");
        return viewChoice(workbench, std::move(row), &ViewOptions::occlusion, style);
    };
    return {
        choice({"occlusion.tint", tr("&Tint Red")}, OcclusionStyle::Tint),
        choice({"occlusion.fade", tr("&Fade")}, OcclusionStyle::Fade),
        choice({"occlusion.silhouette", tr("Show &Silhouette")}, OcclusionStyle::Silhouette),
        choice({"occlusion.none", tr("&Leave as It Is")}, std::nullopt),
    };
}

ActionRows ViewActions::coordinates(Workbench& workbench)
{
    const auto choice = [&workbench](ActionRow row, std::optional<Coordinates> kind) {
        row.help = tr("What to write on each cell, once cells are large enough.");
        return viewChoice(workbench, std::move(row), &ViewOptions::labels, kind);
    };
    return {choice({"labels.none", tr("&None")}, std::nullopt),
            choice({"labels.offset", tr("Column and &Row")}, Coordinates::Offset),
            choice({"labels.axial", tr("&Axial")}, Coordinates::Axial),
            choice({"labels.cube", tr("&Cube")}, Coordinates::Cube)};
}

} // namespace terrace
