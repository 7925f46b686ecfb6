#pragma once

#include "formats/file_content.h"
#include "model/scene.h"

#include <QSet>

/// What may never be written over, whatever was asked for.
namespace terrace {

/// Throws FileError if `path` holds a map, tileset, template or picture, and `coming` is something else.
void checkSameContent(const QString& path, FileContent coming);

/// The files that a scene is made from: its pictures, tilesets and templates.
class SourceFiles {
public:
    SourceFiles() = default;
    /// `ownFile`, the scene's, counts too if it is given.
    explicit SourceFiles(const Scene& scene, const QString& ownFile = {});

    void add(const SourceFiles& others) { m_paths.unite(others.m_paths); }

    /// By whichever name or link.
    bool contains(const QString& path) const;
    /// Throws FileError if `path` is one of them.
    void checkSpared(const QString& path) const;

private:
    QSet<QString> m_paths;
};

/// Both checks, for something made from `scene`.
void checkReplaceable(const QString& path, FileContent coming, const Scene& scene);

} // namespace terrace
