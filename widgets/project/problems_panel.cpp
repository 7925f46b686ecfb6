#include "project/problems_panel.h"

#include "forms/art_files.h"
#include "forms/background_job.h"
#include "forms/form.h"
#include "model/job_scope.h"
#include "project/all_maps_list.h"
#include "project/suggestion_row.h"
#include "projects/project_check.h"
#include "reports/problem_report.h"
#include "session/idle_pool.h"
#include "session/session.h"
#include "theme/theme.h"

#include <QFileDialog>
#include <QFileInfo>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QScrollBar>
#include <QThreadPool>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace terrace {
namespace {

constexpr int problemIndexRole = Qt::UserRole;
constexpr int problemKindRole = Qt::UserRole + 1;
constexpr int pauseBeforeCheck = 400; ///< Milliseconds.
constexpr int mostUngroupedProblems = 3;
constexpr int mostProblemsOfAKind = 100;

std::vector<AllMapsList::Map> faultsOfAllMaps(const ProjectMaps& maps, Progress& progress)
{
    std::vector<AllMapsList::Map> listed;
    for (const MapProblems& map : checkProject(maps, &progress)) {
        if (map.faults > 0)
            listed.push_back({map.path, map.faults});
        for (const ReportedProblem& each : map.problems) {
            if (!each.problem.isFault())
                continue;
            AllMapsList::Row& row =
                listed.back().rows.emplace_back(AllMapsList::Row{each.message, {}, each.problem.place});
            std::ranges::transform(each.problem.things, std::back_inserter(row.propIds), &Thing::propId);
        }
    }
    return listed;
}

} // namespace

ProblemsPanel::ProblemsPanel(QWidget* parent)
    : Panel(tr("Open a scene. Whatever is wrong with it will be listed here."), parent)
    , m_list(new QTreeWidget)
    , m_hint(makeHint())
    , m_coversAll(new AllMapsBox)
    , m_allMaps(new AllMapsList(tr("No problems found.")))
{
    m_list->setAccessibleName(tr("Problems"));
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->setColumnCount(2);
    m_list->setHeaderHidden(true);
    m_list->setExpandsOnDoubleClick(false);
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_list->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    m_allMaps->setSurvey(faultsOfAllMaps);
    m_allMaps->hide();
    m_coversAll->setContentsMargins(6, 4, 6, 4);
    auto* row = new QHBoxLayout(body());
    row->setContentsMargins({});
    for (QWidget* list : std::array<QWidget*, 3>{m_list, m_hint, m_allMaps})
        row->addWidget(list, 1);
    row->addWidget(m_coversAll, 0, Qt::AlignTop);
    connect(m_coversAll, &QCheckBox::toggled, this, [this] { say(m_hint->text()); });
    connect(m_allMaps, &AllMapsList::chosen, this, &Panel::mapWanted);

    m_pause.setSingleShot(true);
    m_pause.setInterval(pauseBeforeCheck);
    connect(&m_pause, &QTimer::timeout, this, &ProblemsPanel::startCheck);
    connect(m_list, &QTreeWidget::itemClicked, this, &ProblemsPanel::jumpTo);
    connect(m_list, &QTreeWidget::itemActivated, this, &ProblemsPanel::jumpTo);
    connect(m_list, &QTreeWidget::itemExpanded, this,
            [this](const QTreeWidgetItem* item) { m_openKinds.insert(item->data(0, problemKindRole).toString()); });
    connect(m_list, &QTreeWidget::itemCollapsed, this,
            [this](const QTreeWidgetItem* item) { m_openKinds.erase(item->data(0, problemKindRole).toString()); });
}

ProblemsPanel::~ProblemsPanel()
{
    cancelCheck();
}

void ProblemsPanel::follow(Document& document)
{
    m_problems.clear();
    m_checked.reset();
    m_coversAll->setSession(document.session());
    m_allMaps->setSession(document.session());
    // Its references are to other maps.
    if (Session* session = document.session()) {
        for (const auto signal : {&Session::projectChanged, &Session::checksChanged})
            connect(session, signal, this, &ProblemsPanel::scheduleCheck, Qt::UniqueConnection);
    }
    connect(&document, &Document::fileNotesChanged, this, &ProblemsPanel::refresh);
    connect(&document, &QObject::destroyed, this, &ProblemsPanel::cancelCheck);
    connect(&document, &Document::sceneChanged, this,
            [this](const SceneDiff& changed) { changed.tilesets || changed.layers ? refresh() : scheduleCheck(); });
}

void ProblemsPanel::refresh()
{
    scheduleCheck();
    if (!document()->hasDraft())
        showList();
}

void ProblemsPanel::scheduleCheck()
{
    cancelCheck();
    m_pause.start();
    if (!std::exchange(m_current, false))
        return;
    // A fix was worked out for the scene as it was.
    for (QPushButton* button : m_list->findChildren<QPushButton*>("fix"))
        button->setEnabled(false);
    for (SuggestionRow* row : m_list->findChildren<SuggestionRow*>())
        row->setAnswerable(false);
}

void ProblemsPanel::cancelCheck()
{
    if (const auto running = std::exchange(m_running, nullptr))
        running->cancel();
}

void ProblemsPanel::startCheck()
{
    if (!document())
        return;
    if (document()->hasDraft()) {
        m_pause.start();
        return;
    }
    m_running = std::make_shared<Progress>();
    const Session* session = document()->session();
    const auto maps = session ? session->maps() : std::make_shared<ProjectMaps>(Project());
    idlePool().start([this, stage = document()->stage(), path = document()->path(), maps, progress = m_running] {
        try {
            auto problems = checkMap(*stage, path, *maps, progress.get());
            const JobScope scope(progress.get());
            std::map<std::size_t, BeforeAndAfter> previews;
            for (std::size_t i = 0; i < problems.size(); ++i) {
                if (problems[i].isSuggestion())
                    previews[i] = previewOf(*stage, problems[i]);
            }
            if (progress->isCancelled())
                return;
            QMetaObject::invokeMethod(
                QCoreApplication::instance(), [this, stage, progress, previews, found = std::move(problems)]() mutable {
                    // The panel cancels its check before it goes, so it is still here.
                    if (progress->isCancelled() || !document())
                        return;
                    if (const Session* open = document()->session())
                        std::ranges::move(open->moreProblems(*document()), std::back_inserter(found));
                    m_checked = stage;
                    m_problems = std::move(found);
                    m_previews = std::move(previews);
                    m_current = true;
                    showList();
                });
        } catch (const Cancelled&) {
            // A newer check takes its place.
        } catch (const std::exception& error) {
            QMetaObject::invokeMethod(QCoreApplication::instance(),
                                      [this, progress, cause = QString::fromUtf8(error.what())] {
                                          if (!progress->isCancelled())
                                              say(tr("The scene could not be checked: %1").arg(cause));
                                      });
        }
    });
}

void ProblemsPanel::showList()
{
    const int scrolled = m_list->verticalScrollBar()->value();
    m_list->clear();
    m_list->setRootIsDecorated(false);
    int count = addFileNotes();
    int suggestions = 0;
    for (std::size_t begin = 0, end = 0; begin < m_problems.size(); begin = end) {
        while (end < m_problems.size() && m_problems[end].kind == m_problems[begin].kind)
            ++end;
        if (m_problems[begin].is("missing-art"))
            continue;
        if (m_problems[begin].isSuggestion()) {
            for (std::size_t i = begin; i < end; ++i)
                addSuggestion(i);
            suggestions += static_cast<int>(end - begin);
            continue;
        }
        addKind(begin, end);
        count += m_problems[begin].isFault() ? static_cast<int>(end - begin) + m_problems[end - 1].omitted : 0;
    }
    m_list->doItemsLayout();
    m_list->verticalScrollBar()->setValue(scrolled);
    setWindowTitle(count > 0             ? tr("Problems (%1)").arg(count)
                       : suggestions > 0 ? tr("Suggestions (%1)").arg(suggestions)
                                         : tr("Problems"));
    say(m_list->topLevelItemCount() > 0 ? QString() : m_checked ? tr("No problems found.") : tr("Checking…"));
}

void ProblemsPanel::say(const QString& hint)
{
    const bool coversAll = m_coversAll->isChecked();
    m_hint->setText(hint);
    m_hint->setVisible(!coversAll && !hint.isEmpty());
    m_list->setVisible(!coversAll && hint.isEmpty());
    m_allMaps->setVisible(coversAll);
}

int ProblemsPanel::addFileNotes()
{
    std::vector<FileNote> notes = document()->fileNotes();
    for (const Problem& problem : m_problems) {
        if (!problem.is("missing-art"))
            break;
        const QString path = QString::fromStdString(problem.path);
        const bool tileset = problem.fix.is("locate-tileset");
        if (std::ranges::find(notes, path, &FileNote::path) == notes.end())
            notes.push_back(
                {.path = path, .kind = tileset ? FileNote::Kind::MissingTileset : FileNote::Kind::MissingPicture});
    }
    for (const FileNote& note : notes) {
        const bool locatable =
            note.kind == FileNote::Kind::MissingTileset || note.kind == FileNote::Kind::MissingPicture;
        if (locatable && !isMissing(*document(), note))
            continue;
        FileNote brief = note;
        brief.path = QFileInfo(note.path).fileName();
        auto* item = new QTreeWidgetItem(m_list, {brief.message()});
        item->setIcon(0, icon("warning"));
        item->setToolTip(0, plainTip(note.message()));
        if (!locatable)
            continue;
        auto* button = new QPushButton(tr("Locate…"));
        m_list->setItemWidget(item, 1, button);
        connect(button, &QPushButton::clicked, this, [this, note] { locate(*document(), FileNote(note), this); });
    }
    return m_list->topLevelItemCount();
}

void ProblemsPanel::addSuggestion(std::size_t index)
{
    const Problem& suggestion = m_problems[index];
    auto* item = new QTreeWidgetItem(m_list);
    item->setData(0, problemIndexRole, static_cast<int>(index));
    item->setFirstColumnSpanned(true);
    auto* row = new SuggestionRow(m_checked->scene(), suggestion, m_previews.at(index));
    row->setAnswerable(m_current);
    item->setSizeHint(0, row->sizeHint());
    item->setData(0, Qt::AccessibleTextRole, row->accessibleName());
    m_list->setItemWidget(item, 0, row);
    // Queued, since an answer makes the list, and the row with it, anew.
    const auto answer = [this, suggestion](bool accepted) {
        if (m_current && accepted)
            applyChosen(suggestion.fix);
        else if (m_current)
            document()->edit(tr("Dismiss Suggestion"), [&](Scene& scene) { dismiss(scene, suggestion); });
    };
    connect(row, &SuggestionRow::answered, this, answer, Qt::QueuedConnection);
}

void ProblemsPanel::addKind(std::size_t begin, std::size_t end)
{
    const Problem& first = m_problems[begin];
    const int count = static_cast<int>(end - begin) + m_problems[end - 1].omitted;
    const QIcon mark = first.isNote() ? QIcon() : icon("warning");
    QTreeWidgetItem* parent = m_list->invisibleRootItem();
    if (count > mostUngroupedProblems || first.isNote()) {
        parent = new QTreeWidgetItem(m_list, {ProblemReport::heading(first.kind, count)});
        parent->setIcon(0, mark);
        parent->setData(0, problemKindRole, first.kind->key);
        parent->setExpanded(m_openKinds.contains(first.kind->key));
        m_list->setRootIsDecorated(true);
        addFixButton(parent, first.fixForAll());
    }
    for (std::size_t i = begin; i < std::min(end, begin + mostProblemsOfAKind); ++i) {
        auto* item = new QTreeWidgetItem(parent, {ProblemReport::message(m_checked->scene(), m_problems[i])});
        item->setIcon(0, mark);
        item->setToolTip(0, plainTip(item->text(0)));
        item->setData(0, problemIndexRole, static_cast<int>(i));
        addFixButton(item, m_problems[i].fix);
    }
    if (count > mostProblemsOfAKind)
        new QTreeWidgetItem(parent, {tr("%n more not shown.", nullptr, count - mostProblemsOfAKind)});
}

void ProblemsPanel::addFixButton(QTreeWidgetItem* item, const Fix& fix)
{
    if (!fix)
        return;
    auto* button = new QPushButton(ProblemReport::fixName(fix));
    button->setObjectName("fix");
    button->setToolTip(plainTip(ProblemReport::fixDescription(m_checked->scene(), fix)));
    button->setEnabled(m_current);
    m_list->setItemWidget(item, 1, button);
    // A copy, since the list, and this button with it, may be made anew while the job runs.
    connect(button, &QPushButton::clicked, this, [this, fix] { applyChosen(fix); });
}

void ProblemsPanel::applyChosen(Fix fix)
{
    if (fix.run)
        return fix.run();
    if (const QFileInfo lost(QString::fromStdString(fix.oldPath)); fix.kind->asksForFile) {
        fix.text = QFileDialog::getOpenFileName(this, tr("Locate %1").arg(lost.fileName()), lost.path()).toStdString();
        if (fix.text.empty())
            return;
    }
    Document* target = document();
    Scene fixed = target->committed();
    const auto work = [&, stage = m_checked](Progress&) { applyFix(fixed, *stage, fix); };
    if (runJob(this, {tr("Fixing…"), tr("The problem was not fixed."), work}))
        target->edit(ProblemReport::fixName(fix), [&](Scene& scene) { scene = fixed; });
}

void ProblemsPanel::jumpTo(const QTreeWidgetItem* item)
{
    const QVariant index = item->data(0, problemIndexRole);
    if (!index.isValid())
        return;
    const Problem& problem = m_problems.at(index.toInt());
    std::vector<int> propIds;
    for (const Thing& thing : problem.things) {
        if (document()->scene().prop(thing.propId))
            propIds.push_back(thing.propId);
    }
    document()->selectProps(std::move(propIds));
    if (!problem.place.isEmpty())
        emit placeWanted(problem.place);
}

} // namespace terrace
