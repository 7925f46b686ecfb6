#include "types/enum_page.h"

#include "forms/form.h"
#include "theme/theme.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>

namespace terrace {

EnumPage::EnumPage(TypeDraft& draft, std::string name)
    : m_draft(draft)
    , m_name(std::move(name))
    , m_values(new QListWidget)
{
    auto* nameBox = new QLineEdit(QString::fromStdString(m_name));
    nameBox->setObjectName("typeName");
    nameBox->selectAll();
    setFocusProxy(nameBox);
    connect(nameBox, &QLineEdit::editingFinished, this, [this, nameBox] {
        const std::string typed = nameBox->text().trimmed().toStdString();
        if (m_draft.rename({TypeRename::Kind::Type, {}, m_name, typed}))
            m_name = typed;
        else
            emit refused(tr("An enum needs a name that no other type or enum has."));
        nameBox->setText(QString::fromStdString(m_name));
        emit relabelled();
    });
    auto* flags = new QCheckBox(tr("Several values can be chosen at once"));
    flags->setChecked(type().isFlags);
    connect(flags, &QCheckBox::clicked, this, [this](bool on) { type().isFlags = on; });

    m_values->setObjectName("enumValues");
    m_values->setAccessibleName(tr("Values"));
    for (const std::string& value : type().values)
        listValue(value);
    connect(m_values, &QListWidget::itemChanged, this, [this](QListWidgetItem* item) {
        const int row = m_values->row(item);
        if (!m_draft.rename(
                {TypeRename::Kind::EnumValue, m_name, type().values.at(row), item->text().trimmed().toStdString()}))
            emit refused(tr("A value needs a name of its own, with no comma in it."));
        item->setText(QString::fromStdString(type().values.at(row)));
    });

    auto* add = new QPushButton(icon("add"), tr("Add &Value"));
    auto* remove = new QPushButton(icon("delete"), tr("&Remove Value"));
    add->setObjectName("addValue");
    connect(add, &QPushButton::clicked, this, &EnumPage::addValue);
    connect(remove, &QPushButton::clicked, this, [this] {
        const int row = m_values->currentRow();
        // Things hold the place of a value, so the later ones would all come to mean another.
        if (type().storesNumber && row != m_values->count() - 1) {
            emit refused(tr("This enum is stored as numbers, so only its last value can be removed."));
        } else if (row >= 0) {
            type().values.erase(type().values.begin() + row);
            delete m_values->takeItem(row);
        }
    });
    auto* buttons = new QHBoxLayout;
    for (QPushButton* button : {add, remove}) {
        button->setAutoDefault(false);
        buttons->addWidget(button);
    }
    buttons->addStretch();

    auto* form = new QFormLayout(this);
    form->setContentsMargins({});
    form->setSpacing(8);
    form->addRow(makeNote(tr("An enum is a list of names for a field to choose from, such as wood, iron and gold.")));
    form->addRow(tr("&Name"), nameBox);
    form->addRow({}, flags);
    form->addRow(tr("Values"), m_values);
    form->addRow({}, buttons);
}

void EnumPage::listValue(const std::string& value)
{
    auto* item = new QListWidgetItem(QString::fromStdString(value));
    item->setFlags(item->flags() | Qt::ItemIsEditable);
    m_values->addItem(item);
}

void EnumPage::addValue()
{
    finishTyping();
    listValue(m_draft.addEnumValue(m_name, "value"));
    m_values->setCurrentRow(m_values->count() - 1);
    m_values->editItem(m_values->currentItem());
}

} // namespace terrace
