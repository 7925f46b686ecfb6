#pragma once

#include "formats/project_file.h"

#include <QFileSystemWatcher>
#include <QTimer>

namespace terrace {

/// A project or a world that is open: its files and its worlds, kept up to date with the disk.
class OpenProject : public QObject {
    Q_OBJECT

public:
    /// Takes whatever `loadProject` does. Throws FileError.
    explicit OpenProject(QString path);

    /// As it was opened: the project's file, a world's, or a folder.
    const QString& path() const { return m_path; }
    QString name() const;
    /// The folder from which its files are named.
    QString folder() const;
    /// A file's path from that folder.
    QString nameOf(const QString& file) const;
    const Project& project() const { return m_loaded.project; }
    const std::vector<FileNote>& warnings() const { return m_loaded.warnings; }
    const ProjectFiles& files() const { return m_files; }

    /// Reads it again. If its file can't be read, it stays as it was, with a warning.
    void refresh();

    /// The first world that has the map; null if none has.
    const World* worldOf(const QString& map) const;
    /// Writes the world at once, in place of the one with its name and file, or as a new one. Returns its index.
    /// Throws FileError.
    std::size_t setWorld(World world);
    bool canUndo() const { return !m_undo.empty(); }
    bool canRedo() const { return !m_redo.empty(); }
    /// These are for `setWorld`, and write as it does.
    void undo() { replay(m_undo, m_redo); }
    void redo() { replay(m_redo, m_undo); }

signals:
    void changed();

private:
    /// Returns the world as it was.
    World write(World world);
    std::size_t indexOf(const World& world) const;
    void replay(std::vector<World>& from, std::vector<World>& to);
    void watch();

    QString m_path;
    LoadedProject m_loaded;
    ProjectFiles m_files;
    std::vector<World> m_undo;
    std::vector<World> m_redo;
    QFileSystemWatcher m_watcher;
    QTimer m_pause; ///< A checkout changes many files at once.
};

} // namespace terrace
