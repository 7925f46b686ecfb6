#include "command.h"

#include "images/art_loader.h"
#include "images/render.h"
#include "progress_line.h"

namespace terrace {

ExitStatus runRender(CommandLine& line)
{
    line.addArgument("IN", CommandLine::tr("A scene or a Tiled map."));
    line.addArgument("OUT.png", CommandLine::tr("The picture to write."));
    line.addOrderOption();
    line.addOption("scale", CommandLine::tr("The size of the picture; 1 is pixel for pixel."), "SCALE");
    line.addOption("frame", CommandLine::tr("art crops nothing (the default); tiled frames it as tmxrasterizer does."),
                   "FRAME");
    line.parse();

    RenderOptions options;
    if (line.has("scale"))
        options.scale = line.number("scale", 0.0001, 64);
    if (line.has("frame"))
        options.framing = static_cast<Framing>(line.choice("frame", {"art", "tiled"}));
    const std::unique_ptr<Stage> stage = line.loadStage(line.argument(0));
    if (const Point size = checkedRenderedRect(*stage, options, line.argument(1)).size(); isVastPicture(size)) {
        printWarning(CommandLine::tr("the picture is %1 x %2 pixels, which takes a while and which few programs open; "
                                     "--scale makes it smaller")
                         .arg(size.x)
                         .arg(size.y));
    }
    renderToPng(*stage, line.argument(1), options, ProgressLine().progress());
    return Done;
}

} // namespace terrace
