#pragma once

#include "forms/action_row.h"
#include "session/document.h"

#include <QPointer>
#include <QWidget>

class QLabel;
class QStackedLayout;

namespace terrace {

/// The content of one dock. It shows one document at a time, or a hint while it has nothing to show.
class Panel : public QWidget {
    Q_OBJECT

public:
    /// May be null.
    void setDocument(Document* document);
    /// What the panel offers to the window's menus. The rows act on whichever document it then shows.
    virtual ActionRows actions() { return {}; }

signals:
    /// What the user asked for is in another dock, which should come forward.
    void dockWanted(const char* id);
    /// The canvas should show these scene pixels.
    void placeWanted(const terrace::Rect& place);
    /// The same for a place on any map, whose props should be selected.
    void mapWanted(const QString& path, const std::vector<int>& propIds, const terrace::Rect& place);
    /// What the user chose is used with this tool.
    void toolWanted(const QString& id);

protected:
    /// `idleHint` is shown while there is no document.
    Panel(QString idleHint, QWidget* parent);

    Document* document() const { return m_document; }
    /// The widget to lay the panel out in.
    QWidget* body() const { return m_body; }
    /// Shows a hint in place of the body; an empty one brings the body back.
    void showHint(const QString& hint);

    /// Brings the body up to date. It is called only while there is a document.
    virtual void refresh() = 0;
    /// Connects to what the panel shows of a new document. The connections to `this` end with the next one.
    virtual void follow(Document& document) = 0;
    /// Refreshes whenever the scene changes in a way for which `matters` holds.
    void refreshOn(std::function<bool(const SceneDiff&)> matters);

private:
    QPointer<Document> m_document;
    QString m_idleHint;
    QStackedLayout* m_pages;
    QWidget* m_body;
    QLabel* m_hint;
};

} // namespace terrace
