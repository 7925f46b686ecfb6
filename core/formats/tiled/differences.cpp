#include "formats/tiled/differences.h"

#include "draw/composite.h"
#include "draw/framing.h"
#include "formats/tiled/pivot_offsets.h"

#include <QCoreApplication>

#include <cstdlib>

namespace terrace::files {
namespace {

/// Rounding and the way of tinting soft edges change a pixel by less than this.
constexpr int tintTolerance = 48;

/// Whether layer order keeps the scene's picture. A scene that would hold up saving isn't compared, and is taken not
/// to.
bool looksTheSameUnsorted(Scene scene, const ArtLibrary& art)
{
    constexpr std::int64_t mostCells = 256 * 256;
    constexpr std::size_t mostProps = 2000;
    constexpr std::int64_t mostSamples = 1 << 21;
    constexpr int tolerated = 16; // Samples: the tips of tiles may change places.
    std::size_t props = 0;
    for (const Layer& layer : scene.layers)
        props += layer.props.size();
    if (scene.usedCells().area() > mostCells || props > mostProps)
        return false;

    scene.heights = {};
    const Stage stage(std::move(scene), std::shared_ptr<const ArtLibrary>(std::shared_ptr<void>(), &art));
    const Rect frame = artFrame(stage);
    int step = 1;
    while (frame.area() / step / step > mostSamples)
        step *= 2;
    const auto paint = [&](const DrawOptions& options) {
        Picture picture(frame.size() / step + 1);
        composite(drawList(stage, frame, options).sprites, picture,
                  {floorDiv(frame.left, step), floorDiv(frame.top, step)}, step);
        return picture;
    };
    const Picture own = paint({});
    const Picture unsorted = paint({.order = Order::Tiled});
    int differing = 0;
    for (int y = 0; y < own.height(); ++y) {
        for (int x = 0; x < own.width(); ++x)
            differing += differsByMore(own.row(y)[x], unsorted.row(y)[x], tintTolerance) ? 1 : 0;
    }
    return differing <= tolerated / step;
}

} // namespace

QStringList differencesInTiled(const Scene& scene, const ArtLibrary& art)
{
    QStringList causes;
    Grid inTiled = scene.grid;
    inTiled.roundsDown = true;
    if (inTiled.cellSize() != scene.grid.cellSize() || inTiled.step() != scene.grid.step()) {
        causes << QCoreApplication::translate(
                      "Files", "Tiled rounds odd tile sizes down, so it will place these %1 x %2 cells differently")
                      .arg(scene.grid.tileWidth)
                      .arg(scene.grid.tileHeight);
    }
    if (!scene.heights.bounds().isEmpty())
        causes << QCoreApplication::translate("Files", "Tiled has no raised cells, so it will draw them flat");
    if (scene.depth.order != Order::Tiled && !looksTheSameUnsorted(scene, art)) {
        causes << QCoreApplication::translate(
            "Files",
            "Tiled draws layer by layer, so art may overlap differently there; exporting for Tiled keeps the order");
    }
    if (!withPivotOffsets(scene).complete) {
        causes << QCoreApplication::translate(
            "Files", "the tiles have too many different pivots, so Tiled will place some of them differently");
    }
    return causes;
}

} // namespace terrace::files
