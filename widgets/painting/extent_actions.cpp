#include "painting/extent_actions.h"

#include "canvas/canvas.h"
#include "edit/map_extent.h"
#include "model/limits.h"
#include "painting/resize_dialog.h"

namespace terrace {

ActionRows ExtentActions::rows(const CurrentCanvas& current)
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
    const auto whyNotCrop = [=] {
        const Rect block = current() ? current()->document().selection().cells.bounds() : Rect();
        const bool fits =
            block.area() <= limits::mapCells && std::max(block.width(), block.height()) <= limits::mapSide;
        return fits ? needsCells(current)() : tr("The selection is larger than a fixed map can be.");
    };
    return {
        {"scene.resize", tr("Re&size or Shift Map…"), nullptr, "",
         tr("Changes the map's size, or moves all that is on it."), resize, needsCanvas(current)},
        {"scene.crop", tr("Cro&p to Selection"), nullptr, "", tr("Makes the selected cells the whole map."), crop,
         whyNotCrop},
    };
}

} // namespace terrace
