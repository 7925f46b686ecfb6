#pragma once

#include "analysis/map_index.h"
#include "draw/stage.h"
#include "formats/file_error.h"
#include "model/progress.h"
#include "model/project.h"

#include <QStringList>

#include <mutex>

namespace terrace {

/// Scenes that stand in for their files, by path.
using OpenMaps = std::map<QString, std::shared_ptr<const Stage>>;

/// Keeps the indexes of maps from one job to the next, for as long as their files and types stay the same. Safe to use
/// from any thread.
class MapIndexCache {
public:
    /// Null if it has none that still holds.
    std::shared_ptr<const MapIndex> find(const QString& path, const Shared<TypeBook>& types) const;
    /// `stamps` are those of the files that it was made from, by path.
    void keep(const QString& path, const Shared<TypeBook>& types, std::map<QString, QString> stamps,
              std::shared_ptr<const MapIndex> index);

private:
    struct Entry {
        Shared<TypeBook> types;
        std::map<QString, QString> stamps;
        std::shared_ptr<const MapIndex> index;
    };

    mutable std::mutex m_mutex;
    std::map<QString, Entry> m_entries;
};

/// The maps of a project, for one job. It reads a map when that is asked for and keeps only its index; tilesets,
/// pictures and guessed solids are shared. Safe to use from any thread.
class ProjectMaps {
public:
    struct Map {
        std::shared_ptr<const Stage> stage{};
        std::vector<FileNote> warnings{};
    };

    explicit ProjectMaps(Project project, const OpenMaps& open = {}, std::shared_ptr<MapIndexCache> cache = {});

    /// Has the maps that are read from their files use this order. Call it before any is.
    void setOrder(Order order) { m_order = order; }

    const Project& project() const { return m_project; }
    /// Those in its folders, and those that its worlds name, even if they are missing. Sorted.
    const QStringList& paths() const;
    /// Those of `paths`, with every link resolved.
    const QStringList& realPaths() const;
    /// The folders hold too many files to look at all of them.
    bool isCutShort() const;
    /// The folder that paths are shown from: that of the project's file, or else of its folder or world.
    QString root() const;
    QString relative(const QString& path) const;

    /// Of any map, in the project or not. Throws FileError.
    Map load(const QString& path) const;
    /// The same; never null, since it says itself if the map is missing or unreadable.
    std::shared_ptr<const MapIndex> index(const QString& path) const;

    /// Calls `visit` with each number of `paths`, on a few threads at once. Throws Cancelled.
    void forEach(Progress* progress, const std::function<void(int)>& visit) const;

private:
    std::shared_ptr<const MapIndex> knownIndex(const QString& realPath) const;
    std::shared_ptr<const MapIndex> remember(const QString& realPath, MapIndex index) const;

    Project m_project;
    OpenMaps m_open; ///< By real path.
    std::shared_ptr<MapIndexCache> m_cache;
    std::shared_ptr<ArtLibrary> m_art;
    std::optional<Order> m_order;
    mutable std::once_flag m_listing;
    mutable QStringList m_paths;
    mutable QStringList m_realPaths;
    mutable bool m_isCutShort = false;
    mutable std::mutex m_mutex;
    mutable std::map<QString, std::shared_ptr<const MapIndex>>
        m_indexes; ///< By real path, and by each that was asked for.
};

/// The project whose types the scene has; one with no maps for a lone scene, or if its file can't be read.
Project projectOf(const Scene& scene);

} // namespace terrace
