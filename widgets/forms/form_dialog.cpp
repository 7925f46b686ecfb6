#include "forms/form_dialog.h"

#include <QCoreApplication>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>

namespace terrace {

FormDialog::FormDialog(const QString& title, const QString& acceptText, QWidget* parent)
    : QDialog(parent)
    , m_content(new QVBoxLayout)
    , m_outcome(new QLabel)
{
    setWindowTitle(title);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    m_accept = buttons->button(QDialogButtonBox::Ok);
    m_accept->setText(acceptText);
    m_outcome->setObjectName("outcome");
    m_outcome->setTextFormat(Qt::PlainText);
    m_outcome->setWordWrap(true);

    auto* footer = new QHBoxLayout;
    footer->addWidget(m_outcome, 1);
    footer->addWidget(buttons);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(18, 18, 18, 16);
    layout->setSpacing(16);
    layout->addLayout(m_content, 1);
    layout->addLayout(footer);
    m_accept->setDefault(true);
}

void FormDialog::standAside(QWidget* first)
{
    if (parentWidget())
        move(parentWidget()->window()->geometry().topLeft() + QPoint(4, 90));
    first->setFocus();
}

void FormDialog::setOutcome(const QString& summary, const QString& whyNot)
{
    m_outcome->setText(whyNot.isEmpty() ? summary : whyNot);
    m_outcome->setForegroundRole(whyNot.isEmpty() ? QPalette::PlaceholderText : QPalette::WindowText);
    m_accept->setEnabled(whyNot.isEmpty());
    m_accept->setToolTip(whyNot);
}

void FormDialog::addField(QFormLayout* form, const FieldInfo& field, QWidget* editor)
{
    const QString label = QCoreApplication::translate("Fields", field.label);
    editor->setObjectName(field.key);
    editor->setAccessibleName(label);
    editor->setToolTip(QCoreApplication::translate("Fields", field.help));
    form->setSpacing(8);
    form->addRow(label, editor);
}

QSpinBox* FormDialog::addSpinBox(QFormLayout* form, const FieldInfo& field)
{
    auto* box = new QSpinBox;
    box->setRange(static_cast<int>(field.range.minimum), static_cast<int>(field.range.maximum));
    if (field.unit == Unit::Pixels)
        box->setSuffix(tr(" px"));
    addField(form, field, box);
    return box;
}

} // namespace terrace
