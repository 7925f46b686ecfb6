#include "depth/order_box.h"

#include "model/fields.h"
#include "session/document.h"

#include <QComboBox>
#include <QCoreApplication>
#include <QHBoxLayout>
#include <QLabel>

namespace terrace {

OrderBox::OrderBox(QWidget* parent)
    : QWidget(parent)
    , m_choice(new QComboBox)
{
    const FieldInfo& field = *findField(depthFields(), "order");
    const QString name = QCoreApplication::translate("Fields", field.label);
    for (const Choice& choice : field.choices)
        m_choice->addItem(QCoreApplication::translate("Fields", choice.label));
    m_choice->setObjectName("orderBox");
    m_choice->setAccessibleName(name);
    m_choice->setFocusPolicy(Qt::TabFocus);
    setToolTip(QCoreApplication::translate("Fields", field.help));

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(6, 0, 6, 0);
    layout->addWidget(new QLabel(name));
    layout->addWidget(m_choice);

    connect(m_choice, &QComboBox::activated, this, [this](int index) {
        if (m_document)
            m_document->edit(tr("Change order"), [&](Scene& scene) { scene.depth.order = static_cast<Order>(index); });
    });
}

void OrderBox::setDocument(Document* document)
{
    if (m_document)
        m_document->disconnect(this);
    m_document = document;
    if (!document)
        return;
    connect(document, &Document::sceneChanged, this, &OrderBox::showOrder);
    showOrder();
}

void OrderBox::showOrder()
{
    m_choice->setCurrentIndex(static_cast<int>(m_document->scene().depth.order));
}

} // namespace terrace
