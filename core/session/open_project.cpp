#include "session/open_project.h"

#include <QDir>
#include <QDirIterator>

namespace terrace {

OpenProject::OpenProject(QString path)
    : m_path(std::move(path))
    , m_loaded(loadProject(m_path))
    , m_files(listProject(project()))
{
    m_pause.setSingleShot(true);
    m_pause.setInterval(400);
    connect(&m_pause, &QTimer::timeout, this, &OpenProject::refresh);
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, &m_pause, qOverload<>(&QTimer::start));
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_pause, qOverload<>(&QTimer::start));
    watch();
}

QString OpenProject::name() const
{
    const QFileInfo file(m_path);
    return file.isDir() ? file.fileName() : file.completeBaseName();
}

QString OpenProject::folder() const
{
    const QFileInfo file(m_path);
    return file.isDir() ? m_path : file.path();
}

QString OpenProject::nameOf(const QString& file) const
{
    return QDir(folder()).relativeFilePath(file);
}

void OpenProject::watch()
{
    constexpr qsizetype mostFolders = 500;
    QStringList paths{folder()};
    for (const std::string& each : project().folders)
        paths << QString::fromStdString(each);
    for (const QString& file : m_files.maps + m_files.tilesets)
        paths << QFileInfo(file).path();
    paths.removeDuplicates();
    // Empty ones too, since a map may be put into them.
    for (qsizetype i = 0; i < paths.size() && paths.size() < mostFolders; ++i) {
        for (QDirIterator inner(paths[i], QDir::Dirs | QDir::NoDotAndDotDot | QDir::NoSymLinks); inner.hasNext();) {
            if (const QString path = inner.next(); !paths.contains(path))
                paths << path;
        }
    }
    paths << m_path << m_files.worlds;
    m_watcher.addPaths(paths);
}

void OpenProject::refresh()
{
    try {
        const std::vector<World> known = project().worlds;
        m_loaded = loadProject(m_path);
        if (project().worlds != known) {
            m_undo.clear();
            m_redo.clear();
        }
    } catch (const FileError& error) {
        m_loaded.warnings = {error.note()};
    }
    m_files = listProject(project());
    watch();
    emit changed();
}

const World* OpenProject::worldOf(const QString& map) const
{
    const auto found = std::ranges::find_if(project().worlds, [path = map.toStdString()](const World& world) {
        return std::ranges::count(world.maps, path, &WorldMap::path) > 0;
    });
    return found != project().worlds.end() ? &*found : nullptr;
}

std::size_t OpenProject::indexOf(const World& world) const
{
    const auto isIt = [&](const World& each) {
        return each.sourcePath == world.sourcePath && (!world.sourcePath.empty() || each.name == world.name);
    };
    return std::ranges::find_if(project().worlds, isIt) - project().worlds.begin();
}

World OpenProject::write(World world)
{
    // The file may have gained types since it was read.
    m_loaded = loadProject(m_path);
    Project next = project();
    const std::size_t index = indexOf(world);
    if (index == next.worlds.size())
        next.worlds.push_back({.name = world.name, .sourcePath = world.sourcePath});
    std::swap(next.worlds[index], world);
    world.sourcePath.empty() ? saveProject(next) : saveWorld(next.worlds[index]);
    m_loaded = loadProject(m_path);
    return world;
}

std::size_t OpenProject::setWorld(World world)
{
    if (world.sourcePath.empty() && !m_path.endsWith(".terrace-project", Qt::CaseInsensitive)) {
        const QDir home(project().folders.empty() ? folder() : QString::fromStdString(project().folders.front()));
        QString stem = QString::fromStdString(world.name);
        while (home.exists(stem + ".world"))
            stem += '_';
        world.sourcePath = home.filePath(stem + ".world").toStdString();
    }
    m_undo.push_back(write(std::move(world)));
    m_redo.clear();
    const std::size_t index = indexOf(m_undo.back());
    QMetaObject::invokeMethod(this, &OpenProject::changed, Qt::QueuedConnection);
    return index;
}

void OpenProject::replay(std::vector<World>& from, std::vector<World>& to)
{
    if (from.empty())
        return;
    to.push_back(write(from.back()));
    from.pop_back();
    emit changed();
}

} // namespace terrace
