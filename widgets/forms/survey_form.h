#pragma once

#include "forms/form.h"
#include "model/progress.h"

#include <QFutureWatcher>
#include <QTimer>

namespace terrace {

/// A form that measures the whole scene on another thread, once edits pause and only while it is visible.
class SurveyForm : public Form {
    Q_OBJECT

public:
    ~SurveyForm() override;

protected:
    /// Shows what was found; it runs on the form's thread, and only while the form lives.
    using Findings = std::function<void()>;
    /// Runs on another thread, so it must keep off the form.
    using Survey = std::function<Findings(const Stage&, Progress&)>;

    explicit SurveyForm(Survey survey);

    void refresh() override;
    bool dependsOn(const SceneDiff& /*changed*/) const override { return true; }

private:
    void start();

    Survey m_survey;
    QTimer m_pause;
    QFutureWatcher<Findings> m_watcher;
    std::shared_ptr<Progress> m_progress = std::make_shared<Progress>();
    std::weak_ptr<const Stage> m_surveyed;
};

} // namespace terrace
