#include "forms/survey_form.h"

#include "model/job_scope.h"
#include "session/idle_pool.h"

#include <QtConcurrentRun>

namespace terrace {

SurveyForm::SurveyForm(Survey survey)
    : m_survey(std::move(survey))
{
    m_pause.setSingleShot(true);
    m_pause.setInterval(250);
    connect(&m_pause, &QTimer::timeout, this, &SurveyForm::start);
    connect(&m_watcher, &QFutureWatcherBase::finished, this, [this] {
        if (const Findings show = m_watcher.result(); show && !m_progress->isCancelled())
            show();
    });
}

SurveyForm::~SurveyForm()
{
    m_progress->cancel();
}

void SurveyForm::refresh()
{
    if (m_surveyed.lock() == document()->stage())
        return;
    m_surveyed.reset();
    m_progress->cancel();
    m_pause.start();
}

void SurveyForm::start()
{
    if (!document() || !isVisible())
        return;
    // A survey of a huge map takes gigabytes, so none runs behind another tab or scrolled out of sight.
    if (m_watcher.isRunning() || visibleRegion().isEmpty()) {
        m_pause.start();
        return;
    }
    m_surveyed = document()->stage();
    m_progress = std::make_shared<Progress>();
    m_watcher.setFuture(
        QtConcurrent::run(&idlePool(), [survey = m_survey, stage = document()->stage(), progress = m_progress] {
            const JobScope scope(progress.get());
            try {
                return survey(*stage, *progress);
            } catch (const std::exception&) {
                return Findings(); // Cancelled, or too large to measure.
            }
        }));
}

} // namespace terrace
