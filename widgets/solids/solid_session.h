#pragma once

#include "edit/solids.h"
#include "session/document.h"

namespace terrace {

/// What the widgets of the solid dialog share: whose parts are edited, which one is selected, and the steps taken.
/// Parts lie on the picture's ground, as in edit/parts.h.
class SolidSession : public QObject {
    Q_OBJECT

public:
    /// `owners` show one picture. The first is read, and all are written.
    SolidSession(Document& document, std::vector<SolidOwner> owners);

    Document& document() const { return m_document; }
    const std::vector<SolidOwner>& owners() const { return m_owners; }
    void turnTo(std::vector<SolidOwner> owners);
    TileRef tile() const { return m_owners.front().tile.plain(); }
    const PicturePtr& picture() const { return m_picture; }
    Projection projection() const { return Projection(m_document.scene().grid); }
    /// For art that is drawn in its place in a cell.
    std::optional<Vec2> cellCentre() const;

    /// Never empty.
    const SolidParts& parts() const { return m_parts; }
    int selected() const { return m_selected; }
    void select(int index);

    /// Each is one undo step, unless it changes nothing.
    void edit(const QString& name, const Document::Change& change);
    void edit(const QString& name, const SolidParts& parts);
    void editSelected(const QString& name, const SolidPart& part);
    /// Shows parts everywhere, until an edit or a dropped draft.
    void preview(const SolidParts& parts);

    /// These keep to the steps that were taken here.
    bool canUndo() const { return m_undoable > 0; }
    bool canRedo() const { return m_redoable > 0; }
    void undo();
    void redo();

signals:
    void changed();

private:
    Document::Change stating(const SolidParts& parts) const;
    void read();

    Document& m_document;
    std::vector<SolidOwner> m_owners;
    PicturePtr m_picture;
    SolidParts m_parts;
    int m_selected = 0;
    int m_undoable = 0;
    int m_redoable = 0;
};

} // namespace terrace
