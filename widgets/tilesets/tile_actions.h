#pragma once

#include "forms/action_row.h"
#include "session/document.h"

#include <QCoreApplication>

class QWidget;

namespace terrace {

/// What can be done to the current tileset and its selected tiles. The rows keep a copy of this.
class TileActions {
    Q_DECLARE_TR_FUNCTIONS(TileActions)

public:
    /// `document` gives null while there is none. Dialogs open over `owner`.
    TileActions(std::function<Document*()> document, QWidget* owner);

    ActionRow animation() const;
    ActionRow saveAsFile() const;
    ActionRow embed() const;

private:
    /// Null if there is none, or it is missing.
    const Tileset* tileset() const;
    QString needsTile() const;
    void askAndSave() const;

    std::function<Document*()> m_document;
    QWidget* m_owner;
};

} // namespace terrace
