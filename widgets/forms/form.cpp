#include "forms/form.h"

#include <QApplication>
#include <QLabel>

namespace terrace {

void Form::setDocument(Document* document)
{
    abandonInput();
    if (m_document)
        m_document->disconnect(this);
    m_document = document;
    if (!document)
        return;
    connect(document, &Document::selectionChanged, this, &Form::catchUp);
    connect(document, &Document::sceneChanged, this, [this](const SceneDiff& changed) {
        if (dependsOn(changed))
            catchUp();
    });
    catchUp();
}

bool goesBeyondCells(const SceneDiff& changed)
{
    return changed.grid || changed.depth || changed.tilesets || changed.layers || changed.details
        || !changed.propIds.empty();
}

void Form::showEvent(QShowEvent* /*event*/)
{
    catchUp();
}

void Form::catchUp()
{
    if (!m_document || !isVisible())
        return;
    if (!isCurrent()) {
        abandonInput();
        m_selection = m_document->selection();
    }
    refresh();
}

void finishTyping()
{
    QWidget* focused = QApplication::focusWidget();
    if (!focused || !focused->testAttribute(Qt::WA_InputMethodEnabled))
        return;
    focused->clearFocus();
}

QLabel* makeNote(const QString& text)
{
    auto* label = new QLabel(text);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setForegroundRole(QPalette::PlaceholderText);
    label->setMinimumWidth(1); // A long file name must not widen the dock.
    return label;
}

QLabel* makeHint(const QString& text)
{
    QLabel* label = makeNote(text);
    label->setAlignment(Qt::AlignCenter);
    label->setMargin(8);
    return label;
}

QString plainTip(const QString& text)
{
    return "<qt>" + text.toHtmlEscaped().replace('\n', "<br>") + "</qt>";
}

} // namespace terrace
