#pragma once

#include "session/document.h"

#include <QPointer>
#include <QWidget>

class QLabel;

namespace terrace {

/// Whether more changed than the tiles in cells, which no form shows.
bool goesBeyondCells(const SceneDiff& changed);

/// A piece of a panel that keeps itself up to date with a document. It rests while it is hidden.
class Form : public QWidget {
    Q_OBJECT

public:
    /// May be null. A panel calls this for every form inside it.
    void setDocument(Document* document);
    /// Refreshes now. Needed only after a change that the document doesn't announce.
    void catchUp();

protected:
    using QWidget::QWidget;

    Document* document() const { return m_document; }
    /// Called only while there is a document.
    virtual void refresh() = 0;
    /// Called when the form turns to another document or selection: whatever is half typed must be dropped.
    virtual void abandonInput() {}
    virtual bool dependsOn(const SceneDiff& changed) const { return goesBeyondCells(changed); }
    /// Whether input may be applied: the form shows the document's present selection.
    bool isCurrent() const { return m_document && m_selection == m_document->selection(); }

    void showEvent(QShowEvent* event) override;

private:
    QPointer<Document> m_document;
    Selection m_selection;
};

/// Makes the text field that has the focus hand over what was typed into it.
void finishTyping();

/// Wrapped, plain, quiet text.
QLabel* makeNote(const QString& text = {});
/// The same, in the middle of a place that is empty.
QLabel* makeHint(const QString& text = {});
/// A tooltip that wraps, and shows the text as it is.
QString plainTip(const QString& text);

} // namespace terrace
