#include "engines/export.h"

#include "art/missing_art.h"
#include "engines/bundle_json.h"
#include "engines/losses.h"
#include "engines/targets.h"
#include "formats/safe_file.h"

#include <QCoreApplication>
#include <QDir>
#include <QDirIterator>

namespace terrace {

namespace {

BundleOptions optionsFor(ExportTarget target)
{
    const bool isGodot = target == ExportTarget::Godot || target == ExportTarget::Godot3;
    BundleOptions options{.evenSizes = isGodot,
                          .withPlayer = target != ExportTarget::Json && target != ExportTarget::Tiled};
    // The two outermost orders are for the ground and the overlays.
    if (const OrderSpan unity = limitsOf(OrderRange::Unity); target == ExportTarget::Unity)
        options.limits = {unity.low + 1, unity.high - 1};
    return options;
}

void writeTarget(const Bundle& bundle, ExportTarget target, ExportResult& result)
{
    switch (target) {
    case ExportTarget::Json:
        append(result, pageFiles(bundle));
        append(result,
               bundle.scene().exporting.chunks ? chunkedFiles(bundle)
                                               : std::vector{ExportFile{"scene.json", bundleText(bundle)}});
        return append(result, runtimeFiles("json"));
    case ExportTarget::Tiled:
        return writeTiled(bundle, result);
    case ExportTarget::Phaser:
        return writePhaser(bundle, result);
    case ExportTarget::Godot:
    case ExportTarget::Godot3:
        return writeGodot(bundle, target == ExportTarget::Godot ? 4 : 3, result);
    case ExportTarget::Unity:
        append(result, pageFiles(bundle), "Scene/");
        append(result, {{"Scene/scene.terracebundle", bundleText(bundle)}});
        if (bundle.ranked && !bundle.scene().exporting.zIsY)
            result.warnings << QCoreApplication::translate(
                "Export",
                "the orders don't fit Unity's 16 bits, so they are ranks; Fit Orders in the Depth panel mends that");
        return append(result, runtimeFiles("unity"));
    case ExportTarget::Cocos:
        append(result, pageFiles(bundle), "assets/resources/terrace/");
        append(result, {{"assets/resources/terrace/scene.json", bundleText(bundle)}});
        append(result,
               {{"assets/terrace/logic/walking-rule.ts",
                 "// @ts-nocheck: plain JavaScript, with its types in comments.\n"
                     + readFile(":/runtimes/phaser/terrace/walking-rule.js")}});
        return append(result, runtimeFiles("cocos"));
    }
}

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

std::vector<ExportFile> runtimeFiles(const QString& folder)
{
    const QDir root(":/runtimes/" + folder);
    std::vector<ExportFile> files;
    for (QDirIterator each(root.path(), QDir::Files, QDirIterator::Subdirectories); each.hasNext();) {
        const QString path = each.next();
        files.push_back({root.relativeFilePath(path), readFile(path)});
    }
    std::ranges::sort(files, {}, &ExportFile::name);
    return files;
}

void append(ExportResult& result, const std::vector<ExportFile>& files, const QString& prefix)
{
    for (const ExportFile& file : files)
        result.files.push_back({prefix + file.name, file.bytes});
}

ExportResult exportScene(const Stage& stage, ExportTarget target, Progress* progress)
{
    const Bundle bundle = makeBundle(stage, optionsFor(target), progress);
    ExportResult result{.summary = {static_cast<int>(bundle.pages.size()), static_cast<int>(bundle.pieces.size()),
                                    bundle.drawCalls(), bundle.orders}};
    report(progress, 0.6);
    writeTarget(bundle, target, result);
    report(progress, 1);

    for (const std::string& path : missingArt(stage.scene(), *stage.art()))
        result.warnings << whyLeftOut(path, stage);
    result.warnings << lossesOf(bundle, target);
    return result;
}

} // namespace terrace
