#include "painting/cell_actions.h"

#include "canvas/canvas.h"
#include "canvas/workbench.h"
#include "edit/map_extent.h"
#include "edit/painting.h"
#include "edit/prefabs.h"
#include "edit/stamps.h"
#include "edit/tilesets.h"
#include "model/limits.h"
#include "painting/resize_dialog.h"
#include "props/prop_actions.h"
#include "terrain/generate_dialog.h"

#include <QPointer>

namespace terrace {
namespace {

struct Copied {
    Scene scene;
    Stamp stamp{};
    Prefab props{};
    QPointer<Document> document{};
};

void loadBrush(Document& document, Stamp stamp)
{
    Selection selection = document.selection();
    selection.brush = std::move(stamp);
    document.select(std::move(selection));
}

/// Art with a thick side, or a tree on it, would lie on its side if it were turned.
bool isFlatArt(const Stage& stage, const Stamp& stamp)
{
    return std::ranges::all_of(stamp.marks, [&](const Stamp::Mark& mark) {
        const PicturePtr& picture = stage.looks().ofCell(mark.tile.plain(), mark.tile.tileId(), {}).look.picture;
        return !picture || picture->height() <= stage.projection().cellSize().y + 2;
    });
}

std::function<QString()> needsCells(const CellActions::Current& current)
{
    return [=] {
        return current() && !current()->document().selection().cells.isEmpty()
            ? QString()
            : CellActions::tr("Select some cells first.");
    };
}

std::function<QString()> needsStamp(const CellActions::Current& current)
{
    return [=] {
        return current() && !current()->document().selection().brush.isEmpty()
            ? QString()
            : CellActions::tr("Choose a tile first.");
    };
}

} // namespace

void CellActions::eraseSelected(Canvas& canvas, const QString& stepName)
{
    const Selection& selection = canvas.document().selection();
    canvas.document().edit(stepName, [&](Scene& scene) {
        paintCells(scene, layerOfMark(scene, selection.layerId, 0), selection.cells, {Stamp::of({})}, {});
    });
}

ActionRows CellActions::clipboard(const Current& current)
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
        loadBrush(document, stamp);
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

ActionRows CellActions::brush(const Current& current)
{
    const auto meansProps = [=] {
        const QString tool = current() ? current()->workbench().toolId() : QString();
        return (tool == "select" || tool == "draw") && !current()->document().selection().propIds.empty();
    };
    const auto obstacle = [=] { return meansProps() ? QString() : needsStamp(current)(); };
    const auto changeBrush = [=](auto operation, auto how, bool art) {
        Document& document = current()->document();
        loadBrush(document,
                  operation(document.selection().brush, document.scene().grid, how,
                            art && current()->workbench().paintOptions().turnsArt));
    };
    const auto flip = [=](bool leftRight) {
        return [=] {
            meansProps() ? PropActions::transform(*current(), tr("Flip props"), {leftRight, !leftRight})
                         : changeBrush(flippedStamp, leftRight, true);
        };
    };
    const auto turn = [=](int turns) {
        return [=] {
            const Document& document = current()->document();
            const bool hexes = document.scene().grid.isHex();
            const double degrees = turns * (hexes ? 60 : 90);
            meansProps()
                ? PropActions::transform(*current(), tr("Turn props"), {.degrees = degrees})
                : changeBrush(turnedStamp, turns, !hexes || isFlatArt(*document.stage(), document.selection().brush));
        };
    };
    const QString mirrors = tr("Mirrors the stamp, or the selected props.");
    const QString turns = tr("Turns the stamp or the selected props by a quarter, or by 60° on hexes.");
    return {
        {"flip-x", tr("Flip Left to Right"), "flip-horizontal", "X", mirrors, flip(true), obstacle},
        {"flip-y", tr("Flip Top to Bottom"), "flip-vertical", "Y", mirrors, flip(false), obstacle},
        {"turn-right", tr("Turn Right"), "turn-right", "Z", turns, turn(1), obstacle},
        {"turn-left", tr("Turn Left"), "turn-left", "Shift+Z", turns, turn(-1), obstacle},
    };
}

ActionRows CellActions::stampSlots(const Current& current)
{
    static constexpr std::array recallKeys{"1", "2", "3", "4", "5", "6", "7", "8", "9"};
    static constexpr std::array storeKeys{"Ctrl+1", "Ctrl+2", "Ctrl+3", "Ctrl+4", "Ctrl+5",
                                          "Ctrl+6", "Ctrl+7", "Ctrl+8", "Ctrl+9"};
    ActionRows recalls;
    ActionRows stores{{}};
    for (int slot = 1; slot <= std::ssize(recallKeys); ++slot) {
        const auto store = [=] {
            Document& document = current()->document();
            document.edit(tr("Store stamp"),
                          [&](Scene& scene) { scene.stamps.edit()[slot] = document.selection().brush; });
        };
        recalls.push_back({recallKeys.at(slot - 1), tr("Recall Stamp %1").arg(slot), nullptr, recallKeys.at(slot - 1),
                           tr("Loads the brush from this slot."),
                           [=] { loadBrush(current()->document(), current()->document().scene().stamps->at(slot)); },
                           [=] {
                               return current() && current()->document().scene().stamps->contains(slot)
                                   ? QString()
                                   : tr("Nothing is stored in this slot.");
                           }});
        stores.push_back({storeKeys.at(slot - 1), tr("Store Stamp %1").arg(slot), nullptr, storeKeys.at(slot - 1),
                          tr("Keeps the brush in this slot, with the scene."), store, needsStamp(current)});
    }
    recalls.insert(recalls.end(), stores.begin(), stores.end());
    return recalls;
}

ActionRows CellActions::extent(const Current& current)
{
    const auto resize = [=] {
        Document& document = current()->document();
        document.selectCells({});
        ResizeDialog(document, current()).exec();
    };
    const auto crop = [=] {
        Document& document = current()->document();
        const Rect block = document.selection().cells.bounds();
        document.selectCells({});
        document.edit(tr("Crop map"), [&](Scene& scene) { cropMap(scene, block); });
    };
    const auto cropObstacle = [=] {
        const Rect block = current() ? current()->document().selection().cells.bounds() : Rect();
        const bool fits =
            block.area() <= limits::mapCells && std::max(block.width(), block.height()) <= limits::mapSide;
        return fits ? needsCells(current)() : tr("The selection is larger than a fixed map can be.");
    };
    return {
        {"scene.generate", tr("Ge&nerate Terrain…"), "generate", "",
         tr("Fills the current layer with seas, plains and hills."),
         [=] { GenerateDialog(current()->document(), current()).exec(); },
         [=] {
             return current()
                     && layerOfMark(current()->document().scene(), current()->document().selection().layerId, 0)
                 ? QString()
                 : tr("Choose a tile layer that is visible and unlocked.");
         }},
        {"scene.resize", tr("Re&size or Shift Map…"), nullptr, "",
         tr("Changes the map's size, or moves all that is on it."), resize,
         [=] { return current() ? QString() : tr("Open a scene, or stop playing."); }},
        {"scene.crop", tr("Cro&p to Selection"), nullptr, "", tr("Makes the selected cells the whole map."), crop,
         cropObstacle},
    };
}

} // namespace terrace
