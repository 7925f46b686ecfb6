#include "scripts/script_runner.h"

#include "formats/file_error.h"

#include <QApplication>
#include <QProgressDialog>
#include <QTimer>

namespace terrace {

ScriptRunner::ScriptRunner(Desk& desk, QWidget* window)
    : m_window(window)
    , m_host(desk)
{
    m_host.setWaiter([this] { wait(); });
    connect(&m_host, &ScriptHost::runningChanged, this, &ScriptRunner::resetPatience);
}

std::optional<QString> ScriptRunner::attempt(const std::function<void()>& work)
{
    QString fault;
    try {
        work();
        return std::nullopt;
    } catch (const ScriptError& error) {
        fault = error.message();
    } catch (const FileError& error) {
        fault = error.message();
    }
    emit m_host.said(ScriptHost::Error, fault);
    return fault;
}

std::optional<QVariant> ScriptRunner::enter(const QString& entry, const QVariantList& arguments,
                                            const QString& stepName, ScriptHost::Changes changes)
{
    std::optional<QVariant> result;
    attempt([&] { result = m_host.enter(entry, arguments, stepName, changes); });
    return result;
}

void ScriptRunner::later(const std::function<void()>& work)
{
    QTimer::singleShot(
        20, this, [this, work] { m_host.isRunning() || QApplication::activeModalWidget() ? later(work) : work(); });
}

void ScriptRunner::resetPatience()
{
    m_running.start();
    delete m_stopper;
}

void ScriptRunner::wait()
{
    constexpr int patience = 700; // Milliseconds.
    if (m_running.elapsed() < patience)
        return;
    if (!m_stopper) {
        m_stopper = new QProgressDialog(tr("A script is running…"), tr("Stop"), 0, 0, m_window);
        m_stopper->setWindowTitle(tr("Script"));
        m_stopper->setWindowModality(Qt::ApplicationModal);
        connect(m_stopper, &QProgressDialog::canceled, &m_host, &ScriptHost::stop);
        m_stopper->show();
    }
    QCoreApplication::processEvents();
}

} // namespace terrace
