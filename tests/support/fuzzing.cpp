#include "support/fuzzing.h"

#include "formats/exploration_file.h"
#include "formats/safe_file.h"
#include "formats/scene_file.h"
#include "images/render.h"
#include "support/places.h"
#include "support/random_scene.h"

#include <QFile>

namespace terrace::test {

namespace {

const std::shared_ptr<const ArtLibrary>& fuzzArt()
{
    static const auto art = std::make_shared<const ArtLibrary>([](const ImageRef&) {
        return Picture({48, 40}, 0xFF608040);
    });
    return art;
}

} // namespace

QByteArrayList fuzzSeeds(const QString& folder)
{
    QByteArrayList seeds{
        "<Masks><Mask Src='a.png' Width='40' Height='30' X='5' Y='-7' Opacity='0.5' CenterY='9'/></Masks>"};
    for (const char* name : {"modern.tmx", "old.tmx", "old.json"})
        seeds << readFile(sourcePath(QString("tests/data/") + name));
    for (const std::uint32_t seed : {1, 2, 3}) {
        for (const SceneFormat* format : {&nativeFormat(), &tmxFormat(), &tiledJsonFormat()})
            seeds << encodeScene(randomScene(seed, folder), *format, folder + "/seed", *fuzzArt());
    }
    saveExploration({{{-1, 2}, ChunkMask{7}}}, folder + "/masks");
    return seeds << readFile(folder + "/masks");
}

bool tryReaders(const QByteArray& bytes, const QString& folder)
{
    const auto put = [&](const QByteArray& content) {
        QFile file(folder + "/input");
        if (!file.open(QIODevice::WriteOnly) || file.write(content) != content.size())
            throw std::runtime_error("the input can't be written");
        return file.fileName();
    };
    const QString path = put(bytes);
    Scene scene;
    try {
        if (bytes.contains("terrace-exploration")) {
            Exploration().merge(loadExploration(path));
            return true;
        }
        scene = loadScene(path, *fuzzArt()).scene;
    } catch (const FileError&) {
        return false;
    }
    renderView(Stage(scene, fuzzArt()), {0, 0, 64, 64});
    loadScene(put(encodeScene(scene, nativeFormat(), path, *fuzzArt())), *fuzzArt());
    return true;
}

} // namespace terrace::test
