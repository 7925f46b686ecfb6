#include "scripts/console_panel.h"

#include <QBoxLayout>
#include <QFontDatabase>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QScrollBar>

namespace terrace {

ConsolePanel::ConsolePanel()
    : Panel(tr("Open a scene to try scripts on it."), nullptr)
    , m_output(new QPlainTextEdit)
    , m_input(new QLineEdit)
{
    constexpr int mostLines = 5000;
    m_output->setAccessibleName(tr("What scripts say"));
    m_output->setReadOnly(true);
    m_output->setMaximumBlockCount(mostLines);
    m_output->setFrameShape(QFrame::NoFrame);
    m_output->setMinimumHeight(20);
    m_input->setObjectName("consoleInput");
    m_input->setAccessibleName(tr("JavaScript"));
    m_input->setPlaceholderText(tr("JavaScript, such as tiled.activeAsset.layers"));
    m_input->installEventFilter(this);
    for (QWidget* each : std::initializer_list<QWidget*>{m_output, m_input})
        each->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    auto* column = new QVBoxLayout(body());
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_output, 1);
    column->addWidget(m_input);
}

void ConsolePanel::say(ScriptHost::Level level, const QString& text)
{
    QTextCharFormat format;
    if (level != ScriptHost::Plain)
        format.setForeground(level == ScriptHost::Error ? QColor(0xE0, 0x4F, 0x4F) : QColor(0xC0, 0x80, 0x10));
    QTextCursor end(m_output->document());
    end.movePosition(QTextCursor::End);
    end.insertText(m_output->document()->isEmpty() ? text : '\n' + text, format);
    m_output->verticalScrollBar()->setValue(m_output->verticalScrollBar()->maximum());
}

void ConsolePanel::beginTyping()
{
    m_input->setFocus();
}

void ConsolePanel::enter()
{
    const QString text = m_input->text();
    if (text.trimmed().isEmpty())
        return;
    m_history << text;
    m_shown = m_history.size();
    m_input->clear();
    say(ScriptHost::Plain, "> " + text);
    emit entered(text);
}

bool ConsolePanel::eventFilter(QObject* /*watched*/, QEvent* event)
{
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        enter();
        return true;
    }
    if (key != Qt::Key_Up && key != Qt::Key_Down)
        return false;
    m_shown = std::clamp<qsizetype>(m_shown + (key == Qt::Key_Up ? -1 : 1), 0, m_history.size());
    m_input->setText(m_history.value(m_shown));
    return true;
}

} // namespace terrace
