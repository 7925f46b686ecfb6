#pragma once

#include "forms/action_row.h"
#include "session/document.h"

#include <QCoreApplication>
#include <QStringList>

#include <functional>

class QWidget;

namespace terrace {

/// Adds pictures to the current tileset and takes them out, if it is one of loose pictures. The rows keep a copy of
/// this.
class TilesetPictures {
    Q_DECLARE_TR_FUNCTIONS(TilesetPictures)

public:
    /// `document` gives null while there is none. Dialogs open over `owner`.
    TilesetPictures(std::function<Document*()> document, QWidget* owner);

    ActionRow addAction() const;
    ActionRow removeAction() const;

    /// Null if the current tileset is a sheet or missing, or there is none.
    const Tileset* tileset() const;
    /// Adds pictures, atlases and folders as one undo step, and selects what is new.
    void add(const QStringList& paths) const;

    /// The folders that the tileset's pictures lie in.
    QStringList folders() const;
    /// The pictures there that the scene doesn't use, and that the user has neither taken out nor ignored.
    QStringList newPictures() const;
    static void ignore(const QStringList& paths);

private:
    QString needsLoosePictures() const;
    void removeSelected() const;

    std::function<Document*()> m_document;
    QWidget* m_owner;
};

} // namespace terrace
