#pragma once

#include "art/art_library.h"
#include "edit/history.h"
#include "edit/type_renames.h"
#include "formats/file_error.h"
#include "land/follower.h"
#include "model/diff.h"
#include "session/selection.h"

#include <QObject>

namespace terrace {

class Session;
class Stage;

/// One open scene: its history, the draft that a drag shows, and the selection. Every change goes through
/// here, and nothing else announces one.
class Document : public QObject {
    Q_OBJECT

public:
    using Change = std::function<void(Scene&)>;

    /// `path` is empty for an untitled scene.
    Document(Scene scene, std::shared_ptr<ArtLibrary> art, QString path = {}, QObject* parent = nullptr);
    ~Document() override;

    /// What is shown: the draft if there is one. The reference is good until the next change.
    const Scene& scene() const { return m_draft ? *m_draft : committed(); }
    const Scene& committed() const { return m_history.current().scene; }
    const std::shared_ptr<ArtLibrary>& art() const { return m_art; }
    /// Has these pictures read from disk again, and tells the views. It is no undo step.
    void reloadArt(const std::vector<std::string>& paths);
    /// `scene()`, ready to be drawn or picked from on any thread.
    std::shared_ptr<const Stage> stage() const;

    /// Applies `change` to a copy of the committed scene, as one undo step unless it changed nothing. `renames`
    /// are those that it makes among the types, for the project's other maps to follow.
    void edit(const QString& name, const Change& change, const std::vector<TypeRename>& renames = {});
    /// For a change that was made elsewhere, to something that the scene shares. It is no undo step, no undo takes
    /// it back, and the scene is no more modified than it was. `change` is kept, to be run on other steps.
    void amend(Change change);
    /// Shows `change` on a copy of the committed scene, in place of any earlier draft.
    void preview(const Change& change);
    void showDraft(Scene draft);
    void commitDraft(const QString& name);
    void dropDraft();
    bool hasDraft() const { return m_draft.has_value(); }
    /// Keeps the derived layers in step with every edit and draft.
    Follower& follower() { return m_follower; }
    /// Runs on each draft, with the scene that it began from. May be null.
    using DraftRules = std::function<void(Scene& draft, const Scene& committed)>;
    void setDraftRules(DraftRules rules) { m_draftRules = std::move(rules); }

    /// The one that it is open in; null if it stands alone.
    Session* session() const { return m_session; }

    const History& history() const { return m_history; }
    void undo() { goToStep(m_history.index() - 1); }
    void redo() { goToStep(m_history.index() + 1); }
    void goToStep(int index);

    const Selection& selection() const { return m_selection; }
    /// Ids that lead nowhere are dropped, now and after every change.
    void select(Selection selection);
    void selectLayer(int layerId);
    /// Also makes the last prop's layer current.
    void selectProps(std::vector<int> propIds);
    void selectCells(CellSet cells);
    /// Also loads the brush with them.
    void selectTiles(int tilesetId, std::vector<int> tileIds);
    void loadBrush(Stamp stamp);
    void selectRegion(int regionId);
    const Layer* currentLayer() const { return scene().layer(m_selection.layerId); }
    const Region* currentRegion() const { return scene().region(m_selection.regionId); }

    const QString& path() const { return m_path; }
    /// The file's name, or what an untitled scene is called.
    QString title() const;
    void setUntitledName(const QString& name);
    bool isModified() const { return m_history.current().serial != m_savedSerial; }
    /// Goes back or forward to the step that was saved, if there still is one.
    /// For work that was recovered: no step of it is what the file holds.
    void markUnsaved();
    /// What `stampOf` said of its file when that was last read or written.
    const QString& stamp() const { return m_stamp; }
    void setStamp(const QString& stamp) { m_stamp = stamp; }
    /// Whether somebody else has written its file since.
    bool isFileChanged() const;
    void markSaved(const QString& path, const History::Step& step);
    /// Follows its file to another place.
    void setPath(const QString& path);

    /// What reading or writing the file had to say.
    const std::vector<FileNote>& fileNotes() const { return m_fileNotes; }
    void setFileNotes(std::vector<FileNote> notes);

signals:
    /// `scene()` changed, by an edit, an undo or a draft.
    void sceneChanged(const terrace::SceneDiff& difference);
    /// An edit, an undo or a redo has replaced the committed scene.
    void stepTaken(const terrace::Scene& before, const std::vector<terrace::TypeRename>& renames);
    /// The steps, the current step, the path or the modified mark changed.
    void historyChanged();
    void selectionChanged();
    void fileNotesChanged();

private:
    friend class Session;

    void announce(const Scene& before);
    void takeStep(const QString& name, Scene next, const std::vector<TypeRename>& renames);

    std::shared_ptr<ArtLibrary> m_art;
    History m_history;
    Follower m_follower{m_art};
    DraftRules m_draftRules;
    std::optional<Scene> m_draft;
    mutable std::shared_ptr<const Stage> m_stage;
    mutable bool m_stageIsCurrent = false;
    Selection m_selection;
    QString m_path;
    QString m_stamp;
    QString m_untitledName;
    Session* m_session = nullptr;
    std::map<std::uint64_t, std::vector<TypeRename>> m_renames; ///< By the serial of their step.
    std::uint64_t m_savedSerial = 0;
    std::vector<FileNote> m_fileNotes;
};

/// Gives the document that actions work on; null while there is none.
using CurrentDocument = std::function<Document*()>;

} // namespace terrace
