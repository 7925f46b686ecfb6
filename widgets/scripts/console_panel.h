#pragma once

#include "forms/panel.h"
#include "scripting/script_host.h"

class QLineEdit;
class QPlainTextEdit;

namespace terrace {

/// What scripts say, and a line to type JavaScript into.
class ConsolePanel final : public Panel {
    Q_OBJECT

public:
    ConsolePanel();

    void say(ScriptHost::Level level, const QString& text);
    void beginTyping();

signals:
    void entered(const QString& text);

private:
    void refresh() override {}
    void follow(Document&) override {}
    bool eventFilter(QObject* watched, QEvent* event) override;
    void enter();

    QPlainTextEdit* m_output;
    QLineEdit* m_input;
    QStringList m_history;
    qsizetype m_shown = 0; ///< In the history; its size for a new line.
};

} // namespace terrace
