#include "forms/panel.h"

#include "forms/form.h"

#include <QLabel>
#include <QStackedLayout>

namespace terrace {

Panel::Panel(QString idleHint, QWidget* parent)
    : QWidget(parent)
    , m_idleHint(std::move(idleHint))
    , m_pages(new QStackedLayout(this))
    , m_body(new QWidget)
    , m_hint(makeHint())
{
    m_pages->addWidget(m_body);
    m_pages->addWidget(m_hint);
    showHint(m_idleHint);
}

void Panel::setDocument(Document* document)
{
    if (m_document)
        m_document->disconnect(this);
    m_document = document;
    // A form may replace the forms inside it as it turns to the document.
    const QList<Form*> forms = findChildren<Form*>();
    for (const QPointer<Form>& form : QList<QPointer<Form>>(forms.begin(), forms.end())) {
        if (form)
            form->setDocument(document);
    }
    showHint(document ? QString() : m_idleHint);
    if (!document)
        return;
    connect(document, &QObject::destroyed, this, [this] { setDocument(nullptr); });
    follow(*document);
    refresh();
}

void Panel::showHint(const QString& hint)
{
    m_hint->setText(hint);
    m_pages->setCurrentWidget(hint.isEmpty() ? m_body : m_hint);
}

void Panel::refreshOn(std::function<bool(const SceneDiff&)> matters)
{
    connect(m_document, &Document::sceneChanged, this, [this, matters = std::move(matters)](const SceneDiff& changed) {
        if (matters(changed))
            refresh();
    });
}

} // namespace terrace
