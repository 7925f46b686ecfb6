#include "window/edit_actions.h"

#include "canvas/canvas.h"
#include "canvas/workbench.h"
#include "edit/prefabs.h"
#include "edit/stamps.h"
#include "edit/tilesets.h"
#include "props/prop_actions.h"

#include <QPointer>

namespace terrace {
namespace {

struct Copied {
    Scene scene;
    Stamp stamp{};
    Prefab props{};
    QPointer<Document> document{};
};

} // namespace

ActionRows EditActions::clipboard(const CurrentCanvas& current)
{
    const auto copied = std::make_shared<Copied>();
    const auto copy = [=](bool allLayers) {
        const Scene& scene = current()->document().scene();
        const Selection& selection = current()->document().selection();
        if (!allLayers && !selection.propIds.empty())
            *copied = {.scene = scene,
                       .props = capturePrefab(*current()->document().stage(), selection.propIds),
                       .document = &current()->document()};
        else
            *copied = {scene,
                       captureStamp(scene, selection.layerId, selection.cells, middleOf(scene.grid, selection.cells),
                                    allLayers)};
        emit current()->workbench().changed();
    };
    const auto cut = [=] {
        copy(false);
        copied->props.wasCut = true;
        if (copied->props.isEmpty())
            eraseSelected(*current(), tr("Cut"));
        else
            PropActions::removeSelected(*current());
    };
    const auto paste = [=] {
        Document& document = current()->document();
        Stamp stamp;
        Prefab props = copied->props;
        document.edit(tr("Add tileset"), [&](Scene& scene) {
            stamp = carriedStamp(copied->stamp, copied->scene, scene);
            editTiles(props, tileCarrier(copied->scene, scene));
            if (copied->document != &document)
                dropOutsideReferences(props);
        });
        if (!props.isEmpty())
            return PropActions::carry(*current(), props);
        document.selectCells({});
        document.loadBrush(stamp);
        current()->workbench().setPaintOptions({.turnsArt = current()->workbench().paintOptions().turnsArt});
        current()->workbench().chooseTool("brush");
    };
    const auto needsSelection = [=] {
        const bool has =
            needsCells(current)().isEmpty() || (current() && !current()->document().selection().propIds.empty());
        return has ? QString() : tr("Select some cells or props first.");
    };
    return {
        {"cut", tr("Cu&t"), "cut", "Ctrl+X",
         tr("Takes the selected props, or the selected tiles of the current layer."), cut, needsSelection},
        {"copy", tr("&Copy"), "copy", "Ctrl+C",
         tr("Copies the selected props, or the selected tiles of the current layer."), [=] { copy(false); },
         needsSelection},
        {"copy-layers", tr("Copy All &Layers"), nullptr, "Ctrl+Shift+C",
         tr("Copies the selected tiles of every visible, unlocked layer."), [=] { copy(true); }, needsCells(current)},
        {"paste", tr("&Paste"), "paste", "Ctrl+V",
         tr("Puts what was copied under the cursor, in any scene. Click to put it down."), paste,
         [=] {
             return current() && (!copied->stamp.isEmpty() || !copied->props.isEmpty()) ? QString()
                                                                                        : tr("Copy something first.");
         }},
    };
}

} // namespace terrace
