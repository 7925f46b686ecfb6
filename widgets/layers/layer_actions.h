#pragma once

#include "forms/action_row.h"
#include "session/document.h"

#include <QCoreApplication>

namespace terrace {

/// The name of the icon for a kind of layer.
const char* iconOf(LayerKind kind);

/// What can be done to the current layer of whichever document is shown.
class LayerActions {
    Q_DECLARE_TR_FUNCTIONS(terrace::LayerActions)

public:
    /// `document` gives null while there is none. Dialogs open over `owner`.
    LayerActions(std::function<Document*()> document, QWidget* owner);

    ActionRows adding() const;
    /// Duplicate, raise, lower and remove.
    ActionRows arranging() const;
    ActionRow merging() const;
    /// Go to another layer, hide and lock.
    ActionRows switching() const;

    /// Why the current layer can't be acted on; empty when it can.
    QString needsLayer() const;
    void toggleVisible(int layerId) const;
    void toggleLocked(int layerId) const;

private:
    void add(LayerKind kind, const QString& name) const;
    void addNextStorey() const;
    void duplicate() const;
    void remove() const;
    ActionRow moving(ActionRow row, bool up) const;
    ActionRow choosing(ActionRow row, bool up) const;
    int currentId() const { return m_document()->selection().layerId; }

    std::function<Document*()> m_document;
    QWidget* m_owner;
};

} // namespace terrace
