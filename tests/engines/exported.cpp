#include "engines/exported.h"

#include "engines/export_folder.h"
#include "engines/exporters.h"
#include "formats/scene_file.h"
#include "images/art_loader.h"
#include "support/bundle_picture.h"
#include "support/clutter.h"
#include "support/grids.h"
#include "support/house.h"
#include "support/places.h"

#include <QProcess>

namespace terrace::test {

Exported::Exported(const Stage& stage, const QString& target)
{
    ExportFolder folder(m_folder.path());
    warnings = exportScene(stage, *findExporter(target.toStdString()), folder);
    folder.review();
    folder.commit();
    files = folder.names().values();
    files.sort();
}

Exported::Run Exported::run(const QString& script, const QStringList& questions, const QStringList& more) const
{
    constexpr int lacksProgram = 77;
    QProcess process;
    process.start(sourcePath("tests/engines/" + script), QStringList{m_folder.path()} + more);
    process.write(questions.join('\n').toUtf8() + '\n');
    process.closeWriteChannel();
    const bool ended = process.waitForFinished(90'000) && process.exitStatus() == QProcess::NormalExit;
    return {ended && process.exitCode() == lacksProgram, ended && process.exitCode() == 0,
            QString::fromUtf8(process.readAllStandardOutput()).trimmed().split('\n'),
            QString::fromUtf8(process.readAllStandardError())};
}

std::shared_ptr<const Stage> sampleStage(const QString& name)
{
    const auto art = makeArtLibrary();
    return std::make_shared<const Stage>(loadScene(":/samples/" + name + ".tmx", *art).scene, art);
}

QStringList hexLayoutNames()
{
    return {"pointy odd", "pointy even", "flat odd", "flat even"};
}

std::shared_ptr<const Stage> namedStage(const QString& name)
{
    if (name == "house") {
        House house;
        for (int turn = 0; turn < 4; ++turn) {
            const auto rises = static_cast<Rise>(turn + 1);
            house.addFloor({7.0 + turn, 1.0 + 2 * turn}, {1, 1.5}, 24 << turn, 0, rises);
            house.addFloor({1.0 + 2 * turn, 9.5}, {0.5, 2}, 40, 8.0 * turn, rises);
        }
        house.addActor({{3.625, 8}}, 0, ActorRole::Player);
        house.scene.sight.solidsBlock = true;
        return house.playable();
    }
    if (hexLayoutNames().contains(name)) {
        Grid grid = hexagonalGrid(name.startsWith("pointy") ? Shifted::Rows : Shifted::Columns);
        grid.parity = name.endsWith("odd") ? Parity::Odd : Parity::Even;
        return clutter(grid, Order::Exact, 4).stage();
    }
    for (const NamedGrid& each : allGrids()) {
        if (each.name == name)
            return clutter(each.grid, Order::Exact, 4).stage();
    }
    return sampleStage(name);
}

double wrongShare(const Picture& a, const Picture& b)
{
    const auto onBlack = [](const Picture& picture) {
        Picture flat(picture.size(), 0xFF000000);
        flat.draw(picture, {0, 0});
        return flat;
    };
    return static_cast<double>(differingPixels(onBlack(a), onBlack(b), 4)) / static_cast<double>(a.rect().area());
}

} // namespace terrace::test
