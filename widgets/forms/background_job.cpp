#include "forms/background_job.h"

#include "formats/file_error.h"
#include "forms/messages.h"
#include "model/job_scope.h"

#include <QCoreApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>
#include <QProgressBar>
#include <QTimer>
#include <QVBoxLayout>

#include <future>

namespace terrace {
namespace {

constexpr std::chrono::milliseconds patience(333);

/// Stays open until the work has ended, even once it is cancelled.
class JobDialog final : public QDialog {
public:
    JobDialog(QWidget* parent, const QString& doing, Progress& progress, const std::future<void>& outcome)
        : QDialog(parent)
        , m_progress(progress)
        , m_buttons(new QDialogButtonBox(QDialogButtonBox::Cancel))
    {
        setObjectName("jobDialog");
        setMinimumWidth(380);
        auto* label = new QLabel(doing);
        label->setTextFormat(Qt::PlainText);
        auto* bar = new QProgressBar;
        bar->setTextVisible(false);
        bar->setAccessibleName(doing);
        auto* layout = new QVBoxLayout(this);
        layout->addWidget(label);
        layout->addWidget(bar);
        layout->addWidget(m_buttons);
        connect(m_buttons, &QDialogButtonBox::rejected, this, &JobDialog::reject);

        auto* timer = new QTimer(this);
        connect(timer, &QTimer::timeout, this, [this, bar, &outcome] {
            bar->setMaximum(m_progress.share() > 0 ? 1000 : 0);
            bar->setValue(qRound(m_progress.share() * 1000));
            if (outcome.wait_for(std::chrono::seconds(0)) == std::future_status::ready)
                accept();
        });
        timer->start(30);
    }

    void reject() override
    {
        m_progress.cancel();
        m_buttons->setEnabled(false);
    }

private:
    Progress& m_progress;
    QDialogButtonBox* m_buttons;
};

} // namespace

bool runJob(QWidget* parent, const Job& job)
{
    Progress progress;
    std::future<void> outcome = std::async(std::launch::async, [&] {
        const JobScope scope(&progress);
        job.work(progress);
    });
    if (outcome.wait_for(patience) != std::future_status::ready)
        JobDialog(parent, job.doing, progress, outcome).exec();
    try {
        outcome.get();
        return true;
    } catch (const Cancelled&) {
        return false;
    } catch (const FileError& error) {
        showError(parent, job.failure, error.message());
    } catch (const std::bad_alloc&) {
        showError(parent, job.failure, QCoreApplication::translate("Jobs", "There is not enough memory."));
    } catch (const std::exception& error) {
        showError(parent, job.failure, QString::fromUtf8(error.what()));
    }
    return false;
}

} // namespace terrace
