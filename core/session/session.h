#pragma once

#include "analysis/problem.h"
#include "projects/project_maps.h"
#include "session/map_overviews.h"
#include "session/open_project.h"
#include "session/recovery_keeper.h"
#include "session/shared_files.h"

namespace terrace {

/// All that is open: the scenes, what they share, and their project.
class Session : public QObject {
    Q_OBJECT

public:
    /// With no `recoveryFolder`, no copies of unsaved work are kept.
    explicit Session(const QString& recoveryFolder = {});
    ~Session() override;

    /// The document stays its owner's, and leaves when it is destroyed. An untitled one gets the project's types.
    void add(Document& document);
    const std::vector<Document*>& documents() const { return m_documents; }
    /// Null if that file is not open.
    Document* documentAt(const QString& path) const;

    SharedFiles& sharedFiles() { return m_sharedFiles; }
    MapOverviews& overviews() { return m_overviews; }
    /// Null if no copies are kept.
    RecoveryKeeper* recovery() const { return m_recovery.get(); }

    /// Null while there is none.
    OpenProject* project() const { return m_project.get(); }
    /// Takes whatever `loadProject` does. Throws FileError.
    void openProject(const QString& path);
    /// Writes a project file, and opens it. The open scenes that lie in its folder join it. Throws FileError.
    void createProject(const QString& path);
    void closeProject();
    /// The project's maps as they are now, open ones included, for work on another thread. With no project there are
    /// none, but those that references name can still be read.
    std::shared_ptr<ProjectMaps> maps() const;
    /// Renames or moves a file of the project. `run` does the work on disk, and says whether that got through.
    /// Returns what there is to say about the files that refer to it.
    std::vector<FileNote> moveFile(const QString& from, const QString& to,
                                   const std::function<bool(std::function<void(Progress&)>)>& run);
    /// Opens the project that the scene lies in, unless it has none, or the open one lists the scene.
    void followProjectOf(const Document& document);
    /// The open project's types, for a map that lies in its folders but not below its file; else null.
    const Shared<TypeBook>* typesFor(const QString& map) const;
    /// Gives the scene the types of the project that a file at `path` lies in.
    void joinProjectAt(Document& document, const QString& path);

    /// Checks besides Terrace's own, which must run on the main thread. May be null.
    using MoreChecks = std::function<std::vector<Problem>(Document&)>;
    void setMoreChecks(MoreChecks checks) { m_moreChecks = std::move(checks); }
    std::vector<Problem> moreProblems(Document& document) const
    {
        return m_moreChecks ? m_moreChecks(document) : std::vector<Problem>();
    }

signals:
    void checksChanged();
    /// Another one is open, or its files or worlds changed.
    void projectChanged();
    /// A scene was opened, closed, changed or saved.
    void documentsChanged();

private:
    friend class Document;

    void remove(Document& document);

    std::vector<Document*> m_documents;
    MoreChecks m_moreChecks;
    SharedFiles m_sharedFiles;
    std::unique_ptr<OpenProject> m_project;
    MapOverviews m_overviews{*this};
    std::shared_ptr<MapIndexCache> m_indexes = std::make_shared<MapIndexCache>();
    std::unique_ptr<RecoveryKeeper> m_recovery;
};

} // namespace terrace
