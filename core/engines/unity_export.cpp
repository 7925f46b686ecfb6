#include "engines/bundle_json.h"
#include "engines/writers.h"

#include <QCoreApplication>
#include <QCryptographicHash>
#include <QDirIterator>

namespace terrace {
namespace {

/// The same on every machine, and for every export.
QByteArray metaText(const QString& identity, bool isFolder)
{
    const QByteArray guid = QCryptographicHash::hash(("terrace/" + identity).toUtf8(), QCryptographicHash::Md5).toHex();
    return "fileFormatVersion: 2\nguid: " + guid + (isFolder ? "\nfolderAsset: yes\n" : "\n");
}

/// Whether another export in the Unity project has brought the scripts.
bool hasScriptsElsewhere(const QString& project, const QString& folder)
{
    for (const char* part : {"/Assets", "/Packages"}) {
        for (QDirIterator each(project + part, {"Terrace.Runtime.asmdef"}, QDir::Files, QDirIterator::Subdirectories);
             each.hasNext();) {
            if (!each.next().startsWith(folder + '/'))
                return true;
        }
    }
    return false;
}

} // namespace

void writeUnity(const Bundle& bundle, ExportSink& sink, QStringList& warnings)
{
    const QSet<QString> before = sink.names();
    const QString folder = bundle.place.down() + "Scene/";
    writePages(bundle, sink, folder);
    writeBundle(bundle, [&](const QString& name, const FileMaker& make) {
        sink.stream(folder + (name == "scene.json" ? "scene.terracebundle" : name), make);
    });
    if (bundle.ranked && !bundle.scene().exporting.zIsY)
        warnings << QCoreApplication::translate(
            "Export",
            "the orders don't fit Unity's 16 bits, so they are ranks; Fit Orders in the Depth panel mends that");

    const QString project = folderHolding("ProjectSettings/ProjectVersion.txt", sink.folder());
    const QMap<QString, QByteArray> scripts = runtimeFiles("unity");
    if (project.isEmpty() || !hasScriptsElsewhere(project, sink.folder()))
        addRuntime(sink, "unity");

    // Levels of one name in two folders of a project must not share their GUIDs.
    const QString home = project.isEmpty() ? bundle.place.name : QDir(project).relativeFilePath(sink.folder());
    for (const QString& name : sink.names() - before) {
        const QString owner = scripts.contains(name) ? QString() : home + '/';
        for (QString path = name; path != "."; path = QFileInfo(path).path())
            sink.seed(path + ".meta", metaText(owner + path, path != name));
    }
}

} // namespace terrace
