#include "engines/writers.h"

#include "engines/bundle_json.h"
#include "formats/safe_file.h"

#include <QDirIterator>

namespace terrace {

void writeJsonBundle(const Bundle& bundle, ExportSink& sink, QStringList& /*warnings*/)
{
    const QString folder = bundle.place.down();
    writePages(bundle, sink, folder);
    writeBundle(bundle, [&](const QString& name, const FileMaker& make) { sink.stream(folder + name, make); });
    addRuntime(sink, "json", folder);
}

void writeCocos(const Bundle& bundle, ExportSink& sink, QStringList& /*warnings*/)
{
    const QString folder = "assets/resources/terrace/" + bundle.place.down();
    writePages(bundle, sink, folder);
    writeBundle(bundle, [&](const QString& name, const FileMaker& make) { sink.stream(folder + name, make); });
    for (const QString name : {"walking-rule", "level-rules", "moves"})
        sink.add("assets/terrace/logic/" + name + ".ts",
                 QByteArray("// @ts-nocheck: plain JavaScript, with its types in comments.\n"
                            + readFile(":/runtimes/phaser/terrace/" + name + ".js")));
    addRuntime(sink, "cocos");
    addLicence(sink, "assets/terrace/");
}

QMap<QString, QByteArray> runtimeFiles(const QString& folder)
{
    const QDir root(":/runtimes/" + folder);
    QMap<QString, QByteArray> files;
    for (QDirIterator each(root.path(), QDir::Files, QDirIterator::Subdirectories); each.hasNext();) {
        const QString path = each.next();
        files[root.relativeFilePath(path)] = readFile(path);
    }
    return files;
}

void addRuntime(ExportSink& sink, const QString& folder, const QString& prefix)
{
    for (const auto& [name, bytes] : runtimeFiles(folder).toStdMap())
        sink.add(prefix + name, bytes);
}

void addLicence(ExportSink& sink, const QString& prefix)
{
    sink.add(prefix + "LICENSE-terrace.txt", readFile(":/LICENSE"));
}

QString folderHolding(const QString& marker, const QString& folder)
{
    for (QString at = folder; !at.isEmpty(); at = QDir(at).isRoot() ? QString() : QFileInfo(at).path()) {
        if (QFileInfo::exists(at + '/' + marker))
            return at;
    }
    return {};
}

} // namespace terrace
