#include "engines/writers.h"

#include "engines/bundle_json.h"
#include "formats/safe_file.h"

#include <QCoreApplication>
#include <QDir>
#include <QDirIterator>

namespace terrace {

void writeJsonBundle(const Bundle& bundle, ExportResult& result)
{
    append(result, pageFiles(bundle));
    append(result,
           bundle.scene().exporting.chunks ? chunkedFiles(bundle)
                                           : std::vector{ExportFile{"scene.json", bundleText(bundle)}});
    append(result, runtimeFiles("json"));
}

void writeUnity(const Bundle& bundle, ExportResult& result)
{
    append(result, pageFiles(bundle), "Scene/");
    append(result, {{"Scene/scene.terracebundle", bundleText(bundle)}});
    if (bundle.ranked && !bundle.scene().exporting.zIsY)
        result.warnings << QCoreApplication::translate(
            "Export",
            "the orders don't fit Unity's 16 bits, so they are ranks; Fit Orders in the Depth panel mends that");
    append(result, runtimeFiles("unity"));
}

void writeCocos(const Bundle& bundle, ExportResult& result)
{
    append(result, pageFiles(bundle), "assets/resources/terrace/");
    append(result, {{"assets/resources/terrace/scene.json", bundleText(bundle)}});
    append(result,
           {{"assets/terrace/logic/walking-rule.ts",
             "// @ts-nocheck: plain JavaScript, with its types in comments.\n"
                 + readFile(":/runtimes/phaser/terrace/walking-rule.js")}});
    append(result, runtimeFiles("cocos"));
}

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

} // namespace terrace
