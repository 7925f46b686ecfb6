#include "formats/scene_formats.h"

#include "formats/mask_list.h"
#include "formats/native/native_file.h"
#include "formats/scene_limits.h"
#include "formats/syntax/document.h"
#include "formats/tiled/tiled_formats.h"

#include <QFileInfo>

namespace terrace {
namespace {

SceneFormat nativeRow()
{
    const auto read = [](OpenedFile& file, const FileJob& job) {
        Scene scene = files::readNativeScene(std::move(*file.json()), job.path, job.art, job.notes, job.progress);
        // A sheet can outgrow the limit after the scene was saved, which must not lock the scene's author out.
        for (const Shared<Tileset>& tileset : scene.tilesets) {
            if (const QString excess = files::excessOfTiles(*tileset); !excess.isEmpty())
                job.notes.push_back({job.path, {}, excess});
        }
        return scene;
    };
    return {.id = "terrace",
            .label = QT_TRANSLATE_NOOP("SaveAs", "Terrace scene"),
            .endings = {"terrace"},
            .recognises = [](OpenedFile& file) { return file.json() && files::isNativeScene(*file.json()); },
            .read = read,
            .write = [](const Scene& scene,
                        const FileJob& job) { return files::writeNativeScene(scene, job.path, job.progress); }};
}

SceneFormat maskListRow()
{
    const auto recognises = [](OpenedFile& file) {
        const files::Node* root = file.xml();
        return root && !(root->tag == "map" && root->has("tilewidth")) && files::isMaskList(*root);
    };
    return {.id = "masks",
            .label = QT_TRANSLATE_NOOP("SaveAs", "Mask list"),
            .endings = {"xml"},
            .recognises = recognises,
            .read = [](OpenedFile& file, const FileJob& job) {
                return files::readMaskList(std::move(*file.xml()), job.path, job.art, job.notes);
            }};
}

std::deque<SceneFormat>& sceneFormatRows()
{
    static std::deque<SceneFormat> rows{nativeRow(), files::tmxRow(), files::tiledJsonRow(), maskListRow()};
    return rows;
}

QString endingOf(const QString& path)
{
    return QFileInfo(path).suffix().toLower();
}

} // namespace

OpenedFile::OpenedFile(QString path, Progress* progress)
    : m_path(std::move(path))
    , m_progress(progress)
{
}

OpenedFile::~OpenedFile() = default;

files::Node* OpenedFile::xml()
{
    parse();
    return m_xml.get();
}

files::Json* OpenedFile::json()
{
    parse();
    return m_json.get();
}

void OpenedFile::parse()
{
    if (m_xml || m_json)
        return;
    std::variant<files::Node, files::Json> parsed = files::parseFile(m_path, m_progress);
    if (auto* root = std::get_if<files::Node>(&parsed))
        m_xml = std::make_unique<files::Node>(std::move(*root));
    else
        m_json = std::make_unique<files::Json>(std::move(std::get<files::Json>(parsed)));
}

const std::deque<SceneFormat>& sceneFormats()
{
    return sceneFormatRows();
}

const SceneFormat& addSceneFormat(SceneFormat format)
{
    return sceneFormatRows().emplace_back(std::move(format));
}

const SceneFormat& nativeFormat()
{
    return sceneFormats()[0];
}

const SceneFormat& tmxFormat()
{
    return sceneFormats()[1];
}

const SceneFormat& tiledJsonFormat()
{
    return sceneFormats()[2];
}

const SceneFormat* formatForName(const QString& path)
{
    const QString ending = endingOf(path);
    for (const SceneFormat& format : sceneFormats()) {
        if (format.write && format.endings.contains(ending))
            return &format;
    }
    return nullptr;
}

const std::vector<TilesetFormat>& tilesetFormats()
{
    static const std::vector<TilesetFormat> rows{files::tsxRow(), files::tilesetJsonRow()};
    return rows;
}

const TilesetFormat* tilesetFormatForName(const QString& path)
{
    const QString ending = endingOf(path);
    for (const TilesetFormat& format : tilesetFormats()) {
        if (format.endings.contains(ending))
            return &format;
    }
    return nullptr;
}

QString patternsOf(const QStringList& endings)
{
    return "*." + endings.join(" *.");
}

QString scenePatterns()
{
    QStringList endings;
    for (const SceneFormat& format : sceneFormats()) {
        if (format.read)
            endings << format.endings;
    }
    return patternsOf(endings);
}

QString tilesetPatterns()
{
    QStringList endings;
    for (const TilesetFormat& format : tilesetFormats())
        endings << format.endings;
    return patternsOf(endings);
}

QString writableSceneEndings()
{
    QStringList endings;
    for (const SceneFormat& format : sceneFormats()) {
        if (format.write)
            endings << format.endings;
    }
    const QString last = endings.takeLast();
    return QCoreApplication::translate("Files", "%1 or %2").arg('.' + endings.join(", ."), '.' + last);
}

} // namespace terrace
