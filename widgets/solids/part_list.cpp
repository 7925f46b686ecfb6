#include "solids/part_list.h"

#include "forms/form.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QListWidget>

namespace terrace {

PartList::PartList(SolidSession& session)
    : m_session(session)
    , m_list(new QListWidget)
    , m_form(new QComboBox)
    , m_walkable(new QCheckBox(tr("Walkable")))
{
    m_list->setObjectName("partList");
    m_list->setAccessibleName(tr("Parts"));
    m_list->setMinimumHeight(60);
    m_form->setObjectName("partForm");
    m_form->setAccessibleName(tr("Form of the part"));
    m_form->setToolTip(plainTip(tr("A wedge's top climbs the way that the arrow points.")));
    // In the order of Rise.
    m_form->addItem(tr("Box"));
    for (const QChar arrow : session.projection().grid().isDiamond() ? QStringView(u"↘↖↙↗") : QStringView(u"→←↓↑"))
        m_form->addItem(tr("Wedge %1").arg(arrow));
    m_walkable->setObjectName("partWalkable");
    m_walkable->setToolTip(plainTip(tr("Walkers stand on the top of this part. Other parts stop them.")));

    auto* row = new QHBoxLayout;
    row->addWidget(m_form, 1);
    row->addWidget(m_walkable);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(m_list, 1);
    column->addLayout(row);

    connect(m_list, &QListWidget::currentRowChanged, &session, &SolidSession::select);
    connect(m_form, &QComboBox::activated, this, [this](int index) {
        SolidPart part = m_session.parts()[m_session.selected()];
        part.rises = static_cast<Rise>(index);
        m_session.editSelected(tr("Change form of part"), part);
    });
    connect(m_walkable, &QCheckBox::clicked, this, [this](bool walkable) {
        SolidPart part = m_session.parts()[m_session.selected()];
        part.walkable = walkable;
        m_session.editSelected(tr("Change walking on part"), part);
    });
    connect(&session, &SolidSession::changed, this, &PartList::refresh);
    refresh();
}

void PartList::refresh()
{
    const QSignalBlocker quiet(m_list);
    const SolidParts& parts = m_session.parts();
    while (m_list->count() > std::ssize(parts))
        delete m_list->takeItem(m_list->count() - 1);
    for (int index = 0; index < std::ssize(parts); ++index) {
        if (index == m_list->count())
            m_list->addItem(QString());
        const QString name = parts[index].walkable ? tr("%1. %2, walkable") : QString("%1. %2");
        m_list->item(index)->setText(name.arg(index + 1).arg(m_form->itemText(static_cast<int>(parts[index].rises))));
    }
    m_list->setCurrentRow(m_session.selected());
    m_form->setCurrentIndex(static_cast<int>(parts[m_session.selected()].rises));
    m_walkable->setChecked(parts[m_session.selected()].walkable);
}

} // namespace terrace
