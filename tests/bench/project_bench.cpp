#include "bench/bench.h"
#include "edit/generate.h"
#include "edit/layers.h"
#include "edit/tilesets.h"
#include "formats/built_in_art.h"
#include "formats/project_file.h"
#include "formats/scene_file.h"
#include "images/art_loader.h"
#include "images/bundled_land.h"
#include "projects/project_check.h"
#include "session/session.h"
#include "window/main_window.h"

#include <QApplication>
#include <QDir>
#include <QListView>
#include <QTemporaryDir>

using namespace terrace;
using namespace terrace::bench;

namespace {

/// Generated land with its forests, on shared tilesets.
QString writeProject(const QDir& folder, int maps, int side)
{
    const std::shared_ptr<ArtLibrary> art = makeArtLibrary();
    Scene blank{.grid = {.columns = side, .rows = side}};
    for (Tileset& tileset : bundledLandArt(blank.grid, *art))
        addTileset(blank, std::move(tileset));
    blank = files::withoutBuiltInFiles(blank, folder.filePath("art.tsx"));
    for (Shared<Tileset>& tileset : blank.tilesets) {
        tileset.edit().sourcePath = folder.filePath(QString::fromStdString(tileset->name + ".tsx")).toStdString();
        saveTileset(*tileset);
    }
    const Looks looks(blank, art);
    for (int number = 0; number < maps; ++number) {
        Scene scene = blank;
        generateLand(scene, addLayer(scene, LayerKind::Tiles, "Ground"), {.seed = number}, paletteByNames(scene), looks,
                     "Coast", "Trees");
        saveScene(scene, folder.filePath(QString("map%1.terrace").arg(number)), *art);
    }
    QString path = folder.filePath("game.terrace-project");
    saveProject({.path = path.toStdString(), .folders = {folder.path().toStdString()}});
    return path;
}

double peakMegabytes()
{
    QFile status("/proc/self/status");
    const QString text = status.open(QIODevice::ReadOnly) ? QString::fromLatin1(status.readAll()) : QString();
    return text.section("VmHWM:", 1).section("kB", 0, 0).toDouble() / 1024;
}

} // namespace

TERRACE_BENCHMARK(project)
{
    const QTemporaryDir folder;
    const QString path = writeProject(folder.path(), 200, 128);
    print("check 200 maps of 128 x 128 cells",
          fastest(1, [&] { checkProject(ProjectMaps(loadProject(path).project)); }));
    print("most memory held so far", peakMegabytes(), "MiB");

    MainWindow window;
    window.show();
    const auto* list = window.findChild<QListView*>("projectFiles");
    const double listed = fastest(1, [&] {
        window.openFiles({path});
        QApplication::processEvents();
        window.repaint();
    });
    print(QString("show the Project panel with its %1 maps").arg(list->model()->rowCount()), listed);
    print("and the picture of its first map",
          listed + fastest(1, [&] {
              while (!window.session()->overviews().known(folder.filePath("map0.terrace")))
                  QApplication::processEvents(QEventLoop::WaitForMoreEvents);
          }));
}
