#include "command.h"
#include "model/limits.h"
#include "play/sight.h"

namespace terrace {

ExitStatus runSight(CommandLine& line)
{
    constexpr int widestRadius = 500;
    line.addArgument("IN", CommandLine::tr("A scene or a Tiled map."));
    line.addOption("from", CommandLine::tr("The cell of the eye."), "COLUMN,ROW");
    line.addOption("radius", CommandLine::tr("How far it sees, in cells."), "R");
    line.addOption("eye", CommandLine::tr("Its height above the ground; the default is the scene's own."), "PIXELS");
    line.addOption("json", CommandLine::tr("Prints JSON."));
    line.parse();
    const Point from = line.pair("from", ',', -limits::cellCoordinate, limits::cellCoordinate);
    const int radius = line.whole("radius", 0, widestRadius);
    const std::optional<double> eye = line.has("eye") ? std::optional(line.number("eye", 0, 1e6)) : std::nullopt;

    const std::shared_ptr<const Stage> stage = line.loadStage(line.argument(0));
    const Scene& scene = stage->scene();
    if (!scene.grid.contains({from.x, from.y}))
        throw CommandExit(Failed, CommandLine::tr("%1 has no cell %2.").arg(line.argument(0), line.text("from")));
    Sight sight(scene);
    sight.setStage(stage, scene.sight.solidsBlock);
    std::vector<Cell> visible = sight.visibleFrom({from.x, from.y}, radius, eye.value_or(scene.sight.eyeHeight));
    std::ranges::sort(visible);
    QStringList cells;
    for (const Cell cell : visible)
        cells << QString(line.has("json") ? "[%1, %2]" : "%1,%2").arg(cell.x).arg(cell.y);
    printResult(line.has("json") ? "{\"visible\": [" + cells.join(", ") + "]}" : cells.join('\n'));
    return Done;
}

} // namespace terrace
