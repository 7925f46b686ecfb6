#include "export/export_queue.h"

#include "forms/background_job.h"
#include "forms/messages.h"
#include "model/job_scope.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QThread>
#include <QTimer>
#include <QtConcurrentRun>

namespace terrace {

struct ExportQueue::Run {
    ExportRequest request;
    Progress progress{};
    std::unique_ptr<ExportFolder> folder{};
    QStringList warnings{};
    std::exception_ptr failure{};
    bool isDelivered = false;
};

ExportQueue::ExportQueue()
    : m_label(new QLabel)
{
    setObjectName("exportQueue");
    m_label->setTextFormat(Qt::PlainText);
    auto* bar = new QProgressBar;
    bar->setTextVisible(false);
    bar->setAccessibleName(tr("Export"));
    bar->setFixedWidth(8 * fontMetrics().height());
    auto* cancel = new QPushButton(tr("Cancel"));
    cancel->setFocusPolicy(Qt::TabFocus);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    for (QWidget* part : std::array<QWidget*, 3>{m_label, bar, cancel})
        row->addWidget(part);
    hide();

    connect(cancel, &QPushButton::clicked, this, [this] {
        m_waiting.clear();
        if (m_run)
            m_run->progress.cancel();
    });
    connect(&m_watcher, &QFutureWatcherBase::finished, this, &ExportQueue::deliver);
    auto* timer = new QTimer(this);
    connect(timer, &QTimer::timeout, this, [this, bar] {
        setVisible(m_run && !m_run->isDelivered);
        bar->setValue(m_run ? qRound(m_run->progress.share() * 100) : 0);
    });
    timer->start(200);
}

ExportQueue::~ExportQueue()
{
    if (m_run)
        m_run->progress.cancel();
    m_watcher.waitForFinished();
}

void ExportQueue::add(ExportRequest request)
{
    std::erase_if(m_waiting, [&](const ExportRequest& other) {
        return other.map == request.map && other.folder == request.folder;
    });
    m_waiting.push_back(std::move(request));
    startNext();
}

void ExportQueue::startNext()
{
    if (m_run || m_waiting.empty())
        return;
    m_run = std::shared_ptr<Run>(new Run{std::move(m_waiting.front())});
    m_waiting.pop_front();
    m_label->setText(tr("Exporting %1…").arg(m_run->request.title));
    m_watcher.setFuture(QtConcurrent::run([run = m_run.get()] {
        const JobScope scope(&run->progress);
        try {
            run->folder = std::make_unique<ExportFolder>(run->request.folder, run->request.source, run->request.extent);
            const ProjectExport made = run->request.make(*run->folder, run->progress);
            run->warnings = made.warnings;
            run->folder->review(made.sources);
        } catch (...) {
            run->failure = std::current_exception();
            run->folder.reset();
        }
    }));
}

bool ExportQueue::mayCommit(const Run& run)
{
    const QString folder = QDir::toNativeSeparators(run.request.folder);
    const QString other = run.folder->replacedSource();
    if (!other.isEmpty()
        && !confirm(
            window(), tr("Replace the export of %1?").arg(QFileInfo(other).fileName()),
            tr("%1 holds it. To keep both, give each map a folder of its own, or export their project.").arg(folder),
            tr("&Replace")))
        return false;
    const QStringList& conflicts = run.folder->conflicts();
    return conflicts.isEmpty()
        || confirm(window(), tr("Replace these files in %1?").arg(folder),
                   tr("Terrace didn't write them, or they were changed since:") + '\n' + conflicts.mid(0, 10).join('\n')
                       + (conflicts.size() > 10 ? "\n…" : ""),
                   tr("&Replace"));
}

void ExportQueue::deliver()
{
    if (!m_run || !m_watcher.isFinished() || std::exchange(m_run->isDelivered, true))
        return;
    Run& run = *m_run;
    const auto commit = [&run](Progress&) {
        if (run.failure)
            std::rethrow_exception(run.failure);
        run.folder->commit(Overwriting::Conflicts);
    };
    if ((run.failure || mayCommit(run))
        && runJob(window(), {m_label->text(), tr("Exporting %1 failed.").arg(run.request.title), commit})) {
        for (const QString& name : run.folder->kept())
            run.warnings << tr("%1 was changed since the last export, and is kept as it is").arg(name);
        run.request.done(run.warnings);
    }
    run.folder.reset();
    m_run.reset();
    startNext();
}

void ExportQueue::finish()
{
    while (m_run && !m_run->isDelivered) {
        const auto wait = [run = m_run, future = m_watcher.future()](Progress& progress) {
            for (; !future.isFinished(); QThread::msleep(10))
                progress.report(run->progress.share());
        };
        if (!runJob(window(), {m_label->text(), {}, wait})) {
            m_waiting.clear();
            if (m_run)
                m_run->progress.cancel();
            return;
        }
        deliver();
    }
}

} // namespace terrace
