#include "projects/project_maps.h"

#include "formats/file_stamp.h"
#include "formats/paths.h"
#include "formats/project_file.h"
#include "formats/scene_file.h"
#include "images/art_loader.h"
#include "model/job_scope.h"

namespace terrace {
namespace {

constexpr int mostMapsAtOnce = 4;
constexpr std::int64_t mostKeptPixels = 16 << 20;

/// A prop may have its class and its links from a tileset or a template.
std::map<QString, QString> stampsOfSources(const Scene& scene)
{
    std::map<QString, QString> stamps;
    const auto add = [&](const std::string& path) {
        if (const QString file = QString::fromStdString(path); !file.isEmpty())
            stamps[file] = stampOf(file);
    };
    add(scene.types->sourcePath);
    for (const Shared<Tileset>& tileset : scene.tilesets)
        add(tileset->sourcePath);
    for (const PropTemplate& source : *scene.templates)
        add(source.path);
    return stamps;
}

} // namespace

std::shared_ptr<const MapIndex> MapIndexCache::find(const QString& path, const Shared<TypeBook>& types) const
{
    const std::scoped_lock lock(m_mutex);
    const auto found = m_entries.find(path);
    const bool holds = found != m_entries.end() && found->second.types == types
        && std::ranges::all_of(found->second.stamps,
                               [](const auto& file) { return stampOf(file.first) == file.second; });
    return holds ? found->second.index : nullptr;
}

void MapIndexCache::keep(const QString& path, const Shared<TypeBook>& types, std::map<QString, QString> stamps,
                         std::shared_ptr<const MapIndex> index)
{
    const std::scoped_lock lock(m_mutex);
    m_entries[path] = {types, std::move(stamps), std::move(index)};
}

ProjectMaps::ProjectMaps(Project project, const OpenMaps& open, std::shared_ptr<MapIndexCache> cache)
    : m_project(std::move(project))
    , m_cache(std::move(cache))
    , m_art(makeArtLibrary())
{
    m_art->shareBetweenScenes();
    for (const auto& [path, stage] : open) {
        if (!path.isEmpty())
            m_open[files::realPath(path)] = stage;
    }
}

const QStringList& ProjectMaps::paths() const
{
    std::call_once(m_listing, [this] {
        const ProjectFiles listed = listProject(m_project);
        m_isCutShort = listed.isCutShort;
        QStringList all = listed.maps;
        for (const World& world : m_project.worlds) {
            for (const WorldMap& map : world.maps)
                all << QString::fromStdString(map.path);
        }
        QSet<QString> seen;
        for (const QString& path : all) {
            if (const QString real = files::realPath(path); !seen.contains(real)) {
                seen << real;
                m_paths << path;
            }
        }
        m_paths.sort();
        std::ranges::transform(m_paths, std::back_inserter(m_realPaths), files::realPath);
    });
    return m_paths;
}

const QStringList& ProjectMaps::realPaths() const
{
    paths();
    return m_realPaths;
}

bool ProjectMaps::isCutShort() const
{
    paths();
    return m_isCutShort;
}

QString ProjectMaps::root() const
{
    if (!m_project.path.empty())
        return QFileInfo(QString::fromStdString(m_project.path)).path();
    if (!m_project.folders.empty())
        return QString::fromStdString(m_project.folders.front());
    return m_project.worlds.empty() ? QString()
                                    : QFileInfo(QString::fromStdString(m_project.worlds.front().sourcePath)).path();
}

QString ProjectMaps::relative(const QString& path) const
{
    return root().isEmpty() ? path : QDir(files::realPath(root())).relativeFilePath(files::realPath(path));
}

ProjectMaps::Map ProjectMaps::load(const QString& path) const
{
    const QString real = files::realPath(path);
    if (const auto open = m_open.find(real); open != m_open.end())
        return {open->second};
    m_art->trim(mostKeptPixels);
    const QString stamp = stampOf(real);
    LoadedScene loaded = loadScene(path, *m_art, nullptr, m_project.path.empty() ? nullptr : &m_project.types);
    if (!knownIndex(real)) {
        auto index = remember(real, indexOfMap(loaded.scene, path.toStdString()));
        if (m_cache) {
            std::map<QString, QString> stamps = stampsOfSources(loaded.scene);
            stamps[real] = stamp;
            m_cache->keep(real, m_project.types, std::move(stamps), std::move(index));
        }
    }
    loaded.scene.depth.order = m_order.value_or(loaded.scene.depth.order);
    return {std::make_shared<const Stage>(std::move(loaded.scene), m_art), std::move(loaded.warnings)};
}

std::shared_ptr<const MapIndex> ProjectMaps::knownIndex(const QString& realPath) const
{
    const std::scoped_lock lock(m_mutex);
    const auto found = m_indexes.find(realPath);
    return found != m_indexes.end() ? found->second : nullptr;
}

std::shared_ptr<const MapIndex> ProjectMaps::remember(const QString& realPath, MapIndex index) const
{
    const std::scoped_lock lock(m_mutex);
    return m_indexes.try_emplace(realPath, std::make_shared<const MapIndex>(std::move(index))).first->second;
}

std::shared_ptr<const MapIndex> ProjectMaps::index(const QString& path) const
{
    stopIfCancelled();
    std::shared_ptr<const MapIndex> found = knownIndex(path);
    if (found)
        return found;
    // Merely looking at another machine's file can take long, and tell that machine who looked.
    const bool isRemote = files::isOnNetwork(path.toStdString()) && !files::isOnNetwork(root().toStdString());
    const QString real = isRemote ? path : files::realPath(path);
    found = knownIndex(real);
    if (const auto open = m_open.find(real); !found && open != m_open.end())
        found = remember(real, indexOfMap(open->second->scene(), path.toStdString()));
    if (!found && m_cache)
        found = m_cache->find(real, m_project.types);
    if (!found && (isRemote || !QFileInfo::exists(real)))
        found = remember(real, {.path = path.toStdString(), .state = MapIndex::State::Missing});
    if (!found) {
        try {
            load(path);
            found = knownIndex(real);
        } catch (const FileError& error) {
            found = remember(real, {path.toStdString(), MapIndex::State::Unreadable, error.message().toStdString()});
        }
    }
    const std::scoped_lock lock(m_mutex);
    return m_indexes[path] = found;
}

void ProjectMaps::forEach(Progress* progress, const std::function<void(int)>& visit) const
{
    const JobScope scope(progress ? progress : JobScope::current());
    const int count = static_cast<int>(paths().size());
    std::atomic<int> next = 0;
    std::atomic<int> done = 0;
    parallelFor(mostMapsAtOnce, [&](int) {
        try {
            for (int number = next++; number < count; number = next++) {
                stopIfCancelled();
                visit(number);
                report(progress, static_cast<double>(++done) / count);
            }
        } catch (...) {
            next = count;
            throw;
        }
    });
}

Project projectOf(const Scene& scene)
{
    if (scene.types->sourcePath.empty())
        return {};
    try {
        Project project = loadProject(QString::fromStdString(scene.types->sourcePath)).project;
        project.types = scene.types;
        return project;
    } catch (const FileError&) {
        return {};
    }
}

} // namespace terrace
