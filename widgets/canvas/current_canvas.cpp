#include "canvas/current_canvas.h"

#include "canvas/canvas.h"

namespace terrace {

std::function<QString()> needsCanvas(const CurrentCanvas& current)
{
    return [=] { return current() ? QString() : Canvas::tr("Open a scene, or stop playing."); };
}

std::function<QString()> needsCells(const CurrentCanvas& current)
{
    return [=] {
        return current() && !current()->document().selection().cells.isEmpty() ? QString()
                                                                               : Canvas::tr("Select some cells first.");
    };
}

std::function<QString()> needsStamp(const CurrentCanvas& current)
{
    return [=] {
        return current() && !current()->document().selection().brush.isEmpty() ? QString()
                                                                               : Canvas::tr("Choose a tile first.");
    };
}

} // namespace terrace
