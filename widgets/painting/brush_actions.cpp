#include "painting/brush_actions.h"

#include "canvas/canvas.h"
#include "canvas/workbench.h"
#include "edit/stamps.h"

namespace terrace {
namespace {

/// Art with a thick side, or a tree on it, would lie on its side if it were turned.
bool isFlatArt(const Stage& stage, const Stamp& stamp)
{
    return std::ranges::all_of(stamp.marks, [&](const Stamp::Mark& mark) {
        const PicturePtr& picture = stage.looks().ofCell(mark.tile.plain(), mark.tile.tileId(), {}).look.picture;
        return !picture || picture->height() <= stage.projection().cellSize().y + 2;
    });
}

} // namespace

ActionRows BrushActions::options(Workbench& workbench)
{
    const auto resize = [&workbench](int by) {
        return [&workbench, by] {
            workbench.setPaintOptions({workbench.paintOptions().radius + by, workbench.paintOptions().random,
                                       workbench.paintOptions().turnsArt});
        };
    };
    return {
        {"wider", tr("Wider"), nullptr, "]", tr("Adds a cell to the brush's radius."), resize(1)},
        {"narrower", tr("Narrower"), nullptr, "[", tr("Takes a cell from the brush's radius."), resize(-1)},
        {"random",
         tr("Random"),
         "random",
         "D",
         tr("Picks among the chosen tiles by their frequencies, and scatters props."),
         [&workbench] {
             workbench.setPaintOptions({workbench.paintOptions().radius, !workbench.paintOptions().random,
                                        workbench.paintOptions().turnsArt});
         },
         {},
         [&workbench] { return workbench.paintOptions().random; }},
        {"turns-art",
         tr("Turn Pictures Too"),
         nullptr,
         "",
         tr("Off, flipping and turning move a stamp's tiles but leave them upright."),
         [&workbench] {
             workbench.setPaintOptions({workbench.paintOptions().radius, workbench.paintOptions().random,
                                        !workbench.paintOptions().turnsArt});
         },
         {},
         [&workbench] { return workbench.paintOptions().turnsArt; }},
    };
}

ActionRows BrushActions::stampSlots(const CurrentCanvas& current)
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
                           [=] { current()->document().loadBrush(current()->document().scene().stamps->at(slot)); },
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

void BrushActions::flip(Canvas& canvas, bool leftRight)
{
    Document& document = canvas.document();
    document.loadBrush(flippedStamp(document.selection().brush, document.scene().grid, leftRight,
                                    canvas.workbench().paintOptions().turnsArt));
}

void BrushActions::turn(Canvas& canvas, int turns)
{
    Document& document = canvas.document();
    const Grid& grid = document.scene().grid;
    const Stamp& brush = document.selection().brush;
    const bool turnsArt =
        canvas.workbench().paintOptions().turnsArt && (!grid.isHex() || isFlatArt(*document.stage(), brush));
    document.loadBrush(turnedStamp(brush, grid, turns, turnsArt));
}

} // namespace terrace
