#include "engines/export.h"

#include "art/missing_art.h"
#include "engines/exporters.h"
#include "engines/losses.h"
#include "engines/shared_pictures.h"
#include "formats/file_error.h"

#include <QCoreApplication>
#include <QFileInfo>

namespace terrace {

namespace {

QString whyLeftOut(const std::string& path, const Stage& stage)
{
    const QFileInfo file(QString::fromStdString(path));
    if (!file.exists())
        return QCoreApplication::translate("Export", "%1 is missing, so what it shows was left out")
            .arg(file.fileName());
    const bool isTileset =
        std::ranges::any_of(stage.scene().tilesets, [&](const auto& each) { return each->sourcePath == path; });
    const QString cause = isTileset ? QCoreApplication::translate("Export", "the tileset can't be read")
                                    : QString::fromStdString(stage.art()->fault({.path = path}));
    return QCoreApplication::translate("Export", "%1: %2; what it shows was left out").arg(file.fileName(), cause);
}

constexpr std::int64_t largeMapCells = 256 * 256;
constexpr std::int64_t costlyBakedPixels = 16 << 20;
constexpr std::int64_t mostBakedPixels = 256 << 20;

std::int64_t bakedPixelsOf(const Stage& stage)
{
    return stage.scene().exporting.sharesPictures ? 0 : warpedPixelsOf(stage);
}

QString sharingAdvice(std::int64_t pixels)
{
    return QCoreApplication::translate("Export",
                                       "scaled and turned props take %1 MiB as pictures of their own; Share pictures "
                                       "(--share-pictures) leaves that to the engine")
        .arg(pixels * 4 >> 20);
}

QStringList warningsOf(const Bundle& bundle, const Exporter& exporter, std::int64_t bakedPixels)
{
    QStringList warnings;
    for (const std::string& path : missingArt(bundle.scene(), *bundle.stage.art()))
        warnings << whyLeftOut(path, bundle.stage);
    if (bakedPixels > costlyBakedPixels)
        warnings << sharingAdvice(bakedPixels);
    return warnings + lossesOf(bundle, exporter.abilities);
}

} // namespace

ExportSummary summariseExport(const Stage& stage, const Exporter& exporter, Progress* progress)
{
    const Scene& scene = stage.scene();
    const std::int64_t baked = bakedPixelsOf(stage);
    const Rect cells = scene.grid.endless ? scene.usedCells() : scene.grid.cells();
    ExportSummary summary{.wantsChunks =
                              exporter.offers("chunks") && !scene.exporting.chunks && cells.area() > largeMapCells,
                          .wantsSharing = baked > costlyBakedPixels};
    if (summary.wantsSharing) {
        summary.warnings << sharingAdvice(baked);
        return summary;
    }
    BundleOptions options = exporter.bundle;
    options.layoutOnly = true;
    const Bundle bundle = makeBundle(stage, options, progress);
    summary.atlases = static_cast<int>(bundle.pages.size());
    summary.pieces = static_cast<int>(bundle.pieces.size());
    summary.drawCalls = bundle.drawCalls(exporter.abilities.longestBatch);
    summary.orders = bundle.orders;
    summary.warnings = warningsOf(bundle, exporter, baked);
    return summary;
}

QStringList exportScene(const Stage& stage, const Exporter& exporter, ExportSink& sink, Progress* progress,
                        const ExportPlace& place)
{
    const std::int64_t baked = bakedPixelsOf(stage);
    if (baked > mostBakedPixels)
        throw FileError(sink.folder(), {}, sharingAdvice(baked));
    Bundle bundle = makeBundle(stage, exporter.bundle, progress);
    bundle.place = place;
    report(progress, 0.6);
    QStringList warnings;
    exporter.write(bundle, sink, warnings);
    report(progress, 1);
    return warnings + warningsOf(bundle, exporter, baked);
}

} // namespace terrace
