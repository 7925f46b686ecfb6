#include "engines/export.h"

#include "art/missing_art.h"
#include "engines/exporters.h"
#include "engines/losses.h"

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

} // namespace

ExportResult exportScene(const Stage& stage, const Exporter& exporter, Progress* progress, const ExportPlace& place)
{
    Bundle bundle = makeBundle(stage, exporter.bundle, progress);
    bundle.place = place;
    ExportResult result{.summary = {static_cast<int>(bundle.pages.size()), static_cast<int>(bundle.pieces.size()),
                                    bundle.drawCalls(), bundle.orders}};
    report(progress, 0.6);
    exporter.write(bundle, result);
    report(progress, 1);

    for (const std::string& path : missingArt(stage.scene(), *stage.art()))
        result.warnings << whyLeftOut(path, stage);
    result.warnings << lossesOf(bundle, exporter.abilities);
    return result;
}

} // namespace terrace
