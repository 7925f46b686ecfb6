#include "project/all_maps_list.h"

#include "forms/form.h"
#include "session/idle_pool.h"
#include "session/session.h"

#include <QScrollBar>
#include <QtConcurrentRun>

namespace terrace {

AllMapsList::AllMapsList(QString nothingFound)
    : m_nothingFound(std::move(nothingFound))
{
    setObjectName("allMapsList");
    setAccessibleName(tr("All maps"));
    setFrameShape(QFrame::NoFrame);
    setHeaderHidden(true);
    setUniformRowHeights(true);
    setMinimumHeight(1);
    m_pause.setSingleShot(true);
    m_pause.setInterval(400);
    connect(&m_pause, &QTimer::timeout, this, &AllMapsList::start);
    connect(&m_watcher, &QFutureWatcherBase::finished, this, &AllMapsList::showFindings);
    for (const auto used : {&QTreeWidget::itemClicked, &QTreeWidget::itemActivated}) {
        connect(this, used, this, [this](QTreeWidgetItem* item) {
            if (!item->parent())
                return;
            const Map map = m_found.at(indexOfTopLevelItem(item->parent()));
            const Row& row = map.rows.at(item->parent()->indexOfChild(item));
            emit chosen(map.path, row.propIds, row.place);
        });
    }
}

AllMapsList::~AllMapsList()
{
    m_progress->cancel();
}

void AllMapsList::setSession(Session* session)
{
    if (!session || std::exchange(m_session, session) == session)
        return;
    connect(session, &Session::documentsChanged, this, &AllMapsList::schedule);
    connect(session, &Session::projectChanged, this, &AllMapsList::schedule);
}

void AllMapsList::setSurvey(Survey survey)
{
    m_survey = std::move(survey);
    schedule();
}

void AllMapsList::showEvent(QShowEvent* event)
{
    QTreeWidget::showEvent(event);
    schedule();
}

void AllMapsList::hideEvent(QHideEvent* event)
{
    QTreeWidget::hideEvent(event);
    m_progress->cancel();
}

void AllMapsList::schedule()
{
    m_progress->cancel();
    m_pause.start();
}

void AllMapsList::start()
{
    if (!isVisible() || !m_session || !m_survey)
        return;
    if (m_found.empty()) {
        clear();
        new QTreeWidgetItem(this, {tr("Looking through all maps…")});
    }
    m_progress = std::make_shared<Progress>();
    m_watcher.setFuture(
        QtConcurrent::run(&idlePool(), [survey = m_survey, maps = m_session->maps(), progress = m_progress] {
            try {
                return survey(*maps, *progress);
            } catch (const std::exception& error) {
                return std::vector<Map>{{maps->root(), 1, {{QString::fromUtf8(error.what())}}}};
            }
        }));
}

void AllMapsList::showFindings()
{
    constexpr std::size_t mostRowsOfAMap = 100;
    if (m_progress->isCancelled() || !m_session || !m_session->project())
        return;
    const int scrolled = verticalScrollBar()->value();
    m_found = m_watcher.result();
    clear();
    int count = 0;
    for (const Map& map : m_found) {
        auto* heading = new QTreeWidgetItem(
            this, {tr("%1 (%2)").arg(m_session->project()->nameOf(map.path), QString::number(map.count))});
        for (const Row& row : std::span(map.rows).first(std::min(map.rows.size(), mostRowsOfAMap)))
            (new QTreeWidgetItem(heading, {row.text}))->setToolTip(0, plainTip(row.text));
        count += map.count;
    }
    if (m_found.empty())
        new QTreeWidgetItem(this, {m_nothingFound});
    expandAll();
    doItemsLayout();
    verticalScrollBar()->setValue(scrolled);
    emit counted(count);
}

AllMapsBox::AllMapsBox()
    : QCheckBox(tr("All maps"))
{
    setObjectName("allMaps");
    hide();
}

void AllMapsBox::setSession(Session* session)
{
    if (!session || std::exchange(m_session, session) == session)
        return;
    const auto follow = [this] {
        setVisible(m_session->project());
        setChecked(isChecked() && m_session->project());
    };
    connect(session, &Session::projectChanged, this, follow);
    follow();
}

} // namespace terrace
