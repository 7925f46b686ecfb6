#pragma once

#include "edit/type_renames.h"
#include "formats/scene_file.h"

#include <QDateTime>
#include <QDir>
#include <QLockFile>

namespace terrace {

/// Unsaved work, as it is kept to be recovered.
struct RecoveryCopy {
    Scene scene{};
    QString title{};
    QString path{}; ///< Of the scene's own file; empty if it had none.
    QString stamp{}; ///< Of that file, when it was last read or written.
    std::vector<int> editedTilesets{}; ///< The ids of shared tilesets that differ from their files.
    std::vector<TypeRename> renames{}; ///< Among the project's types, since those were saved.
};

/// The recovery copies of one running editor, in a locked folder of its own. A folder whose lock no process holds was
/// left by one that died. One thread at a time may use it.
class RecoveryStore {
public:
    /// One copy that was left behind.
    struct Orphan {
        QString file;
        QString title;
        QDateTime written{};
    };

    explicit RecoveryStore(const QString& root);
    /// Removes its folder if no copy is left in it.
    ~RecoveryStore();

    /// Replaces the copy of that number whole. Throws FileError.
    void write(int number, const RecoveryCopy& copy, const ArtLibrary& art);
    void remove(int number);

    /// Takes over the folders of dead editors, so that no other editor offers them too.
    std::vector<Orphan> adoptOrphans();
    /// Throws FileError.
    static RecoveryCopy read(const Orphan& orphan, const ArtLibrary& art);
    static void discard(const Orphan& orphan);

private:
    QDir m_root;
    QDir m_folder;
    std::vector<std::unique_ptr<QLockFile>> m_locks;
};

} // namespace terrace
