#pragma once

#include "art/art_library.h"
#include "edit/history.h"
#include "formats/file_error.h"
#include "model/diff.h"
#include "session/selection.h"

#include <QObject>

namespace terrace {

class Stage;

/// One open scene: its history, the draft that a drag shows, and the selection. Every change goes through
/// here, and nothing else announces one.
class Document : public QObject {
    Q_OBJECT

public:
    using Change = std::function<void(Scene&)>;

    /// `path` is empty for an untitled scene.
    Document(Scene scene, std::shared_ptr<ArtLibrary> art, QString path = {}, QObject* parent = nullptr);

    /// What is shown: the draft if there is one. The reference is good until the next change.
    const Scene& scene() const { return m_draft ? *m_draft : committed(); }
    const Scene& committed() const { return m_history.current().scene; }
    const std::shared_ptr<ArtLibrary>& art() const { return m_art; }
    /// Has these pictures read from disk again, and tells the views. It is no undo step.
    void reloadArt(const std::vector<std::string>& paths);
    /// `scene()`, ready to be drawn or picked from on any thread.
    std::shared_ptr<const Stage> stage() const;

    /// Applies `change` to a copy of the committed scene, as one undo step unless it changed nothing.
    void edit(const QString& name, const Change& change);
    /// Shows `change` on a copy of the committed scene, in place of any earlier draft.
    void preview(const Change& change);
    void showDraft(Scene draft);
    void commitDraft(const QString& name);
    void dropDraft();
    bool hasDraft() const { return m_draft.has_value(); }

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
    /// A shared tileset as it was last read from or written to its file; null for one that the scene holds itself.
    const Tileset* tilesetOnDisk(const Tileset& tileset) const;
    void noteTilesetOnDisk(const Tileset& tileset);
    /// The tilesets that live in files of their own, and differ from what was last read from or written to them.
    std::vector<Shared<Tileset>> editedSharedTilesets() const;
    /// For work that was recovered: no step of it is what the file holds.
    void markUnsaved();
    /// What `stampOf` said of its file when that was last read or written.
    const QString& stamp() const { return m_stamp; }
    void setStamp(const QString& stamp) { m_stamp = stamp; }
    /// Whether somebody else has written its file since.
    bool isFileChanged() const;
    void markSaved(const QString& path, const History::Step& step);

    /// What reading or writing the file had to say.
    const std::vector<FileNote>& fileNotes() const { return m_fileNotes; }
    void setFileNotes(std::vector<FileNote> notes);

signals:
    /// `scene()` changed, by an edit, an undo or a draft.
    void sceneChanged(const terrace::SceneDiff& difference);
    /// The steps, the current step, the path or the modified mark changed.
    void historyChanged();
    void selectionChanged();
    void fileNotesChanged();

private:
    void announce(const Scene& before);
    void noteNewTilesets();

    std::shared_ptr<ArtLibrary> m_art;
    History m_history;
    std::optional<Scene> m_draft;
    mutable std::shared_ptr<const Stage> m_stage;
    mutable bool m_stageIsCurrent = false;
    Selection m_selection;
    QString m_path;
    QString m_stamp;
    QString m_untitledName;
    std::map<std::pair<std::string, int>, Tileset> m_tilesetsOnDisk; ///< By path and id.
    std::uint64_t m_savedSerial = 0;
    std::vector<FileNote> m_fileNotes;
};

/// Gives the document that actions work on; null while there is none.
using CurrentDocument = std::function<Document*()>;

} // namespace terrace
