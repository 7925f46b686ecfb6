#pragma once

#include "edit/type_renames.h"
#include "session/document.h"

#include <QTimer>

namespace terrace {

/// The tilesets and types of one scene that differ from their files, and so are saved with it.
struct UnsavedShares {
    std::vector<Tileset> tilesets{};
    std::optional<TypeBook> types{};
    std::vector<TypeRename> renames{}; ///< Made since the types were saved. The other maps' files must follow.
};

/// Keeps the files that open scenes share, which are tilesets, templates and types, the same in all of them and up
/// to date with the disk. A change is an undo step only of the scene in which it was made.
class SharedFiles : public QObject {
    Q_OBJECT

public:
    SharedFiles();

    void add(Document& document);
    /// For a scene that has come to use other files, and not by an edit.
    void join(Document& document) { followStep(document, {}, {}); }
    /// Changes that only this scene was going to save are taken out of the others.
    void remove(Document& document);

    UnsavedShares unsavedIn(const Document& document) const;
    /// Whether the file was written by somebody else, and that could not be taken in.
    bool isChangedOnDisk(const std::string& path) const;
    void noteSaved(const Document& saver, const UnsavedShares& saved);
    /// After files were moved, and all that refers to them was mended on disk.
    void followMove(const std::function<void(std::string&)>& move);
    /// A project's types as the open scenes have them; null if none has.
    const TypeBook* typesOf(const std::string& projectPath) const;

    /// Takes in what other programs have written. It runs once a second by itself.
    void lookAtDisk();
    /// While it is held, the disk is not looked at: our own writing is under way.
    [[nodiscard]] std::shared_ptr<void> pause();

signals:
    /// A shared file was read again, or written.
    void filesChanged();

private:
    template <typename Content>
    struct Known {
        Content onDisk;
        Content now;
    };

    void followStep(Document& document, const Scene& before, const std::vector<TypeRename>& renames);
    void joinTileset(Document& document, const Tileset& tileset);
    void joinTypes(Document& document);
    /// `source` has the change already; it is null for one from disk.
    void spread(const Tileset& before, const Tileset& after, const Document* source);
    void spread(const TypeBook& before, const TypeBook& after, const std::vector<TypeRename>& renames,
                const Document* source);
    std::vector<Document*> usersOf(const std::string& path) const;
    /// Forgets files that nobody uses, and sees that somebody will be asked to save each unsaved one.
    void tidy();
    void reload(const std::string& path);

    std::vector<Document*> m_documents;
    // These go by path.
    std::map<std::string, Known<Tileset>> m_tilesets;
    std::map<std::string, Known<TypeBook>> m_types;
    std::map<std::string, std::vector<TypeRename>> m_renames;
    std::map<std::string, QString> m_stamps; ///< As last read or written.
    std::map<std::string, QString> m_refused; ///< The stamps of versions that could not be read.
    QTimer m_lookout;
    std::shared_ptr<int> m_pauses = std::make_shared<int>();
};

} // namespace terrace
