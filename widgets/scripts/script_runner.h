#pragma once

#include "scripting/script_host.h"

#include <QElapsedTimer>

class QProgressDialog;

namespace terrace {

/// A host in a window: it shows errors, and offers to stop a script that runs on.
class ScriptRunner final : public QObject {
    Q_OBJECT

public:
    ScriptRunner(Desk& desk, QWidget* window);

    ScriptHost& host() { return m_host; }
    QWidget* window() const { return m_window; }

    /// What `work` throws is said as an error. Returns that error; nothing if it got through.
    std::optional<QString> attempt(const std::function<void()>& work);
    /// Nothing if the script threw.
    std::optional<QVariant> enter(const QString& entry, const QVariantList& arguments, const QString& stepName = {},
                                  ScriptHost::Changes changes = ScriptHost::Changes::Committed);
    /// Does it from the event loop once no script runs. Whoever called the script may hold what it destroys.
    void later(const std::function<void()>& work);
    /// For the time that a script waits for the user, which doesn't count as running on.
    void resetPatience();

private:
    void wait();

    QWidget* m_window;
    ScriptHost m_host;
    QElapsedTimer m_running;
    QPointer<QProgressDialog> m_stopper;
};

} // namespace terrace
