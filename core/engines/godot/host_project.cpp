#include "engines/godot/host_project.h"

#include "engines/writers.h"
#include "formats/paths.h"

#include <QCoreApplication>
#include <QDir>

namespace terrace {
namespace {

template <typename Key>
const std::string& sceneAt(const std::map<Key, std::string>& scenes, Key key)
{
    static const std::string none;
    const auto found = scenes.find(key);
    return found != scenes.end() ? found->second : none;
}

} // namespace

GodotHost::GodotHost(const Bundle& bundle, const ExportSink& sink, QStringList& warnings)
    : m_bundle(bundle)
    , m_warnings(warnings)
{
    const QString folder = sink.folder().isEmpty() ? QString() : files::realPath(sink.folder());
    const bool skipsOwn = !sink.earlier("project.godot").isEmpty();
    m_root = folderHolding("project.godot", skipsOwn ? QFileInfo(folder).path() : folder);
    m_isForeign = !m_root.isEmpty();
    m_root = m_isForeign ? m_root : folder;
    findScenes();
}

std::string GodotHost::pathOf(const std::string& file) const
{
    const bool isLocal =
        !file.empty() && !m_root.isEmpty() && file.find("://") == std::string::npos && !files::isOnNetwork(file);
    const QString real = isLocal ? files::realPath(QString::fromStdString(file)) : QString();
    return real.startsWith(m_root + '/') ? "res://" + QDir(m_root).relativeFilePath(real).toStdString()
                                         : m_bundle.place.pathOfFile(file);
}

void GodotHost::findScenes()
{
    const Scene& scene = m_bundle.scene();
    for (const Layer& layer : scene.layers) {
        layer.props.forEach([&](const Prop& prop) {
            if (std::string path = sceneIn(valuesOf(scene, prop)); !path.empty())
                m_ofProps[prop.id] = std::move(path);
        });
    }
    for (const Shared<Tileset>& tileset : scene.tilesets) {
        for (const auto& [id, tile] : tileset->tiles) {
            if (std::string path = sceneIn(valuesOf(scene, tile)); !path.empty())
                m_ofTiles[TileRef::of(tileset->id, id)] = std::move(path);
        }
    }
}

std::string GodotHost::sceneIn(const Values& values)
{
    const Value* named = findValue(values, {"scene"});
    if (!named || named->property.value.empty()
        || (named->kind != ValueKind::File && !named->property.value.starts_with("res://")))
        return {};
    const auto [entry, isNew] = m_checked.try_emplace(named->property.value);
    if (!isNew)
        return entry->second;
    const QString path = QString::fromStdString(pathOf(entry->first));
    const bool isScene = path.endsWith(".tscn", Qt::CaseInsensitive) || path.endsWith(".scn", Qt::CaseInsensitive);
    if (isScene && path.startsWith("res://") && QFileInfo(m_root + path.mid(5)).isFile())
        entry->second = path.toStdString();
    else
        m_warnings << QCoreApplication::translate("Export",
                                                  "%1 is not a scene of the Godot project that holds this folder, so "
                                                  "the things that name it keep their pictures")
                          .arg(path);
    return entry->second;
}

const std::string& GodotHost::sceneOf(int propId) const
{
    return sceneAt(m_ofProps, propId);
}

const std::string& GodotHost::sceneOf(TileRef tile) const
{
    return sceneAt(m_ofTiles, tile.plain());
}

} // namespace terrace
