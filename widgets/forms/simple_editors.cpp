#include "forms/simple_editors.h"

#include "theme/theme.h"

#include <QAction>
#include <QCheckBox>
#include <QColorDialog>
#include <QComboBox>
#include <QLineEdit>
#include <QMenu>
#include <QPainter>

#include <limits>

namespace terrace {
namespace {

std::string textIn(const FieldValue& value)
{
    const auto* text = std::get_if<std::string>(&value);
    return text ? *text : std::string();
}

} // namespace

FlagEditor::FlagEditor(const FieldInfo& info)
    : FieldEditor(info)
    , m_box(new QCheckBox)
{
    setInput(m_box);
    connect(m_box, &QCheckBox::clicked, this,
            [this] { emit committed(state().mixed || state().value != FieldValue(true)); });
}

void FlagEditor::showState()
{
    const Qt::CheckState shared = state().value == FieldValue(true) ? Qt::Checked : Qt::Unchecked;
    m_box->setTristate(state().mixed);
    m_box->setCheckState(state().mixed ? Qt::PartiallyChecked : shared);
}

ChoiceEditor::ChoiceEditor(const FieldInfo& info)
    : FieldEditor(info)
    , m_box(new QComboBox)
{
    for (const Choice& choice : info.choices)
        m_box->addItem(fieldText(choice.label));
    setInput(m_box);
    connect(m_box, &QComboBox::activated, this,
            [this](int index) { emit committed(std::string(this->info().choices[index].key)); });
}

void ChoiceEditor::showState()
{
    m_box->setPlaceholderText(state().mixed ? tr("mixed") : tr("auto"));
    m_box->setCurrentIndex(state().mixed ? -1 : info().choiceIndex(textIn(state().value)));
}

NameEditor::NameEditor(const FieldInfo& info, const QString& none)
    : FieldEditor(info)
    , m_box(new QComboBox)
{
    m_box->addItem(none, QString());
    setInput(m_box);
    connect(m_box, &QComboBox::activated, this,
            [this] { emit committed(m_box->currentData().toString().toStdString()); });
}

void NameEditor::showState()
{
    m_box->model()->removeRows(1, m_box->count() - 1);
    for (const std::string& name : state().offered)
        m_box->addItem(QString::fromStdString(name), QString::fromStdString(name));
    m_box->setCurrentIndex(std::max(0, m_box->findData(QString::fromStdString(textIn(state().value)))));
}

TextEditor::TextEditor(const FieldInfo& info)
    : FieldEditor(info)
    , m_offer(new QAction(icon("down"), tr("Choose…"), this))
{
    auto* box = new QLineEdit;
    box->setMaxLength(std::numeric_limits<int>::max());
    setInput(box, box);
    m_offer->setShortcut(Qt::ALT | Qt::Key_Down);
    m_offer->setShortcutContext(Qt::WidgetShortcut);
    box->addAction(m_offer, QLineEdit::TrailingPosition);
    m_offer->setVisible(false);
    connect(m_offer, &QAction::triggered, this, &TextEditor::offerNames);
    connect(box, &QLineEdit::editingFinished, this, [this] {
        if (const std::optional<QString> typed = takeTyping())
            emit committed(typed->toStdString());
    });
}

void TextEditor::offerNames()
{
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (const std::string& name : state().offered) {
        menu->addAction(QString::fromStdString(name).replace('&', "&&"), this, [this, name] {
            abandonInput();
            emit committed(name);
        });
    }
    menu->popup(mapToGlobal(rect().bottomLeft()));
}

void TextEditor::showState()
{
    m_offer->setVisible(!state().offered.empty());
    showText(QString::fromStdString(textIn(state().value)), QString::fromStdString(textIn(state().automatic)));
}

ColourEditor::ColourEditor(const FieldInfo& info)
    : FieldEditor(info)
    , m_swatch(new QAction(tr("Pick a colour…"), this))
{
    auto* box = new QLineEdit;
    setInput(box, box);
    m_swatch->setShortcut(Qt::ALT | Qt::Key_Down);
    m_swatch->setShortcutContext(Qt::WidgetShortcut);
    m_swatch->setToolTip(tr("Pick a colour (%1)").arg(m_swatch->shortcut().toString(QKeySequence::NativeText)));
    box->addAction(m_swatch, QLineEdit::LeadingPosition);
    connect(m_swatch, &QAction::triggered, this, &ColourEditor::pick);
    connect(box, &QLineEdit::editingFinished, this, [this] {
        const std::optional<QString> typed = takeTyping();
        if (!typed)
            return;
        if (const auto parsed = parseColour(typed->trimmed().toStdString()))
            emit committed(toText(*parsed));
        else if (typed->trimmed().isEmpty() && this->info().optional)
            emit committed({});
        showState();
    });
}

QColor ColourEditor::colour() const
{
    const auto parsed = parseColour(textIn(state().value));
    return parsed && !state().mixed ? QColor::fromRgba(parsed->argb) : QColor();
}

void ColourEditor::showState()
{
    showText(QString::fromStdString(textIn(state().value)), tr("none"));
    QPixmap swatch(32, 32);
    swatch.fill(Qt::transparent);
    QPainter painter(&swatch);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(palette().placeholderText(), 2));
    painter.setBrush(colour().isValid() ? QBrush(colour()) : QBrush());
    painter.drawRoundedRect(3, 3, 26, 26, 4, 4);
    if (!colour().isValid())
        painter.drawLine(5, 27, 27, 5);
    painter.end();
    m_swatch->setIcon(swatch);
}

void ColourEditor::pick()
{
    auto* dialog = new QColorDialog(this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setOption(QColorDialog::ShowAlphaChannel);
    dialog->setWindowTitle(fieldText(info().label));
    dialog->setCurrentColor(colour().isValid() ? colour() : QColor(Qt::white));
    connect(dialog, &QColorDialog::currentColorChanged, this,
            [this](const QColor& tried) { emit previewed(toText({tried.rgba()})); });
    connect(dialog, &QColorDialog::colorSelected, this,
            [this](const QColor& chosen) { emit committed(toText({chosen.rgba()})); });
    connect(dialog, &QDialog::rejected, this, &FieldEditor::cancelled);
    dialog->open();
}

} // namespace terrace
