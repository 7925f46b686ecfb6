#include "forms/field_editor.h"

#include "forms/number_editor.h"
#include "forms/simple_editors.h"

#include <QCoreApplication>
#include <QHBoxLayout>
#include <QKeyEvent>
#include <QLineEdit>

namespace terrace {

FieldEditor::FieldEditor(FieldInfo info)
    : m_info(std::move(info))
{
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(4);
}

void FieldEditor::setInput(QWidget* input, QLineEdit* text)
{
    m_text = text;
    if (text)
        connect(text, &QLineEdit::textEdited, this, [this] { m_typing = true; });
    input->setObjectName(m_info.key);
    input->setAccessibleName(fieldText(m_info.label));
    input->setAccessibleDescription(fieldText(m_info.help));
    input->setFocusPolicy(Qt::StrongFocus);
    input->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    input->setMinimumWidth(fontMetrics().averageCharWidth() * 8);
    input->installEventFilter(this);
    setFocusProxy(input);
    static_cast<QHBoxLayout*>(layout())->addWidget(input, 1);
}

void FieldEditor::setState(const FieldState& state)
{
    m_state = state;
    showState();
}

void FieldEditor::abandonInput()
{
    m_typing = false;
    showState();
}

std::optional<QString> FieldEditor::takeTyping()
{
    return std::exchange(m_typing, false) ? std::optional(m_text->text()) : std::nullopt;
}

void FieldEditor::showText(const QString& text, const QString& placeholder)
{
    m_text->setPlaceholderText(m_state.mixed ? tr("mixed") : placeholder);
    const QString shown = m_state.mixed ? QString() : text;
    if (m_typing || m_text->text() == shown)
        return;
    m_text->setText(shown);
    if (!hasFocus())
        m_text->setCursorPosition(0);
}

bool FieldEditor::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::Wheel && !hasFocus()) {
        event->ignore(); // It goes on to scroll the panel.
        return true;
    }
    if (event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress)
        return false;
    const auto* key = static_cast<QKeyEvent*>(event);
    if (m_typing && key->key() == Qt::Key_Escape) {
        event->accept();
        if (event->type() == QEvent::KeyPress)
            abandonInput();
        return true;
    }
    // With nothing typed, undo is the document's, not the text box's.
    return !m_typing && (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo));
}

FieldEditor* makeEditor(const FieldInfo& info)
{
    switch (info.kind) {
    case FieldKind::Flag:
        return new FlagEditor(info);
    case FieldKind::Choice:
        return new ChoiceEditor(info);
    case FieldKind::Text:
        return new TextEditor(info);
    case FieldKind::Colour:
        return new ColourEditor(info);
    case FieldKind::Whole:
    case FieldKind::Number:
        break;
    }
    return new NumberEditor(info);
}

QString fieldText(const char* text)
{
    return QCoreApplication::translate("Fields", text);
}

} // namespace terrace
