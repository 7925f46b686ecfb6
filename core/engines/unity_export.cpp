#include "engines/bundle_json.h"
#include "engines/writers.h"

#include <QCoreApplication>
#include <QCryptographicHash>
#include <QDirIterator>

namespace terrace {
namespace {

/// The same on every machine, and for every export.
QByteArray guidOf(const QString& identity)
{
    return QCryptographicHash::hash(("terrace/" + identity).toUtf8(), QCryptographicHash::Md5).toHex();
}

QByteArray metaText(const QString& identity, bool isFolder)
{
    QByteArray text = "fileFormatVersion: 2\nguid: " + guidOf(identity) + (isFolder ? "\nfolderAsset: yes\n" : "\n");
    // These are off in the importer itself, so that a game that was built without them doesn't gain them.
    if (identity.endsWith(".terracebundle")) {
        text += "ScriptedImporter:\n  internalIDToNameTable: []\n  externalObjects: {}\n  serializedVersion: 2\n  "
                "script: {fileID: 11500000, guid: "
            + guidOf("Editor/BundleImporter.cs")
            + ", type: 3}\n  addPlayer: 1\n  addActors: 1\n  addBarriers: 1\n  addFog: 1\n";
    }
    return text;
}

/// The folder of another export in the Unity project that has brought the scripts; empty if none has.
QString otherScriptsIn(const QString& project, const QString& folder)
{
    for (const char* part : {"/Assets", "/Packages"}) {
        for (QDirIterator each(project + part, {"Terrace.Runtime.asmdef"}, QDir::Files, QDirIterator::Subdirectories);
             each.hasNext();) {
            if (const QString path = each.next(); !path.startsWith(folder + '/'))
                return path.section('/', 0, -3);
        }
    }
    return {};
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
    const QString other = project.isEmpty() ? project : otherScriptsIn(project, sink.folder());
    addLicence(sink);
    if (other.isEmpty())
        addRuntime(sink, "unity");
    else if (!std::ranges::all_of(scripts.keys(),
                                  [&](const QString& name) { return QFileInfo::exists(other + '/' + name); }))
        warnings
            << QCoreApplication::translate(
                   "Export",
                   "the project's copy of the scripts, in %1, is older than this export; export to that folder again")
                   .arg(other);

    // Levels of one name in two folders of a project must not share their GUIDs.
    const QString home = project.isEmpty() ? bundle.place.name : QDir(project).relativeFilePath(sink.folder());
    for (const QString& name : sink.names() - before) {
        const QString owner = scripts.contains(name) ? QString() : home + '/';
        for (QString path = name; path != "."; path = QFileInfo(path).path())
            sink.seed(path + ".meta", metaText(owner + path, path != name));
    }
}

} // namespace terrace
