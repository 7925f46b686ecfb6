#include "project/project_panel.h"

#include "canvas/scene_tabs.h"
#include "forms/action_bar.h"
#include "project/project_commands.h"
#include "session/session.h"
#include "theme/theme.h"

#include <QDir>
#include <QLabel>
#include <QListView>
#include <QMenu>
#include <QShortcut>
#include <QTabBar>
#include <QToolButton>
#include <QVBoxLayout>

namespace terrace {
namespace {

constexpr QSize mapPictureSize(84, 52);

} // namespace

/// A map's picture is asked for when its row is first painted, so a project of any size is listed at once.
class ProjectPanel::Files final : public QAbstractListModel {
public:
    Files(Session& session, QObject* parent)
        : QAbstractListModel(parent)
        , m_session(session)
    {
    }

    void list(const QStringList& paths, bool areMaps)
    {
        if (paths == m_paths && areMaps == m_areMaps)
            return;
        beginResetModel();
        m_paths = paths;
        m_areMaps = areMaps;
        endResetModel();
    }

    const QStringList& paths() const { return m_paths; }
    int rowCount(const QModelIndex& parent) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(m_paths.size());
    }

    QVariant data(const QModelIndex& index, int role) const override
    {
        const QString& path = m_paths.at(index.row());
        if (role == Qt::DisplayRole)
            return m_areMaps ? QFileInfo(path).completeBaseName() : m_session.project()->nameOf(path);
        if (role == Qt::SizeHintRole && m_areMaps)
            return mapPictureSize + QSize(8, 8 + QFontMetrics(QFont()).height());
        if (role != Qt::DecorationRole && role != Qt::ToolTipRole)
            return {};
        const MapOverview* overview = m_areMaps ? m_session.overviews().find(path) : nullptr;
        const QString fault = overview ? overview->fault : QString();
        if (role == Qt::ToolTipRole)
            return plainTip(fault.isEmpty() ? QDir::toNativeSeparators(m_session.project()->nameOf(path)) : fault);
        if (!overview || overview->picture.isNull())
            return icon(!fault.isEmpty() ? "warning" : m_areMaps ? "layer-tiles" : "tileset");
        const QPixmap picture = QPixmap::fromImage(overview->picture);
        QIcon untinted(picture);
        untinted.addPixmap(picture, QIcon::Selected);
        return untinted;
    }

private:
    Session& m_session;
    QStringList m_paths;
    bool m_areMaps = true;
};

ProjectPanel::ProjectPanel(SceneTabs& tabs, ProjectCommands& commands, const ActionRow& worldView)
    : Panel({}, nullptr)
    , m_tabs(tabs)
    , m_commands(commands)
    , m_files(new Files(tabs.session(), this))
    , m_kinds(new QTabBar)
    , m_list(new QListView)
    , m_note(makeHint())
{
    m_kinds->addTab(tr("Maps"));
    m_kinds->addTab(tr("Tilesets"));
    m_kinds->setAccessibleName(tr("Kind of file"));
    m_kinds->setDrawBase(false);
    m_kinds->setExpanding(false);
    m_list->setObjectName("projectFiles");
    m_list->setAccessibleName(tr("Files of the project"));
    m_list->setModel(m_files);
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->setUniformItemSizes(true);
    m_list->setTextElideMode(Qt::ElideMiddle);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setContextMenuPolicy(Qt::CustomContextMenu);
    m_list->setMinimumHeight(1);

    auto* top = new QHBoxLayout;
    top->setSpacing(0);
    top->addWidget(m_kinds, 1);
    for (const ActionRow& row : {commands.newActions().back(), worldView}) {
        auto* button = new QToolButton;
        button->setObjectName(QString(row.id) + "Button");
        button->setIcon(icon(row.icon));
        button->setAutoRaise(true);
        button->setAccessibleName(QString(row.text).remove('&'));
        button->setToolTip(plainTip(button->accessibleName() + '\n' + row.help));
        connect(button, &QToolButton::clicked, this, row.run);
        top->addWidget(button);
    }
    auto* column = new QVBoxLayout(body());
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(top);
    column->addWidget(m_note);
    column->addWidget(m_list, 1);

    Session& session = tabs.session();
    connect(&session, &Session::projectChanged, this, &ProjectPanel::listFiles);
    connect(m_kinds, &QTabBar::currentChanged, this, &ProjectPanel::listFiles);
    connect(&session.overviews(), &MapOverviews::ready, m_list->viewport(), qOverload<>(&QWidget::update));
    connect(&session.overviews(), &MapOverviews::outdated, m_list->viewport(), qOverload<>(&QWidget::update));
    const auto openRow = [this](const QModelIndex& index) { open(QString(m_files->paths().at(index.row()))); };
    connect(m_list, &QListView::activated, this, openRow);
    connect(m_list, &QListView::clicked, this,
            [this, openRow](const QModelIndex& index) { m_kinds->currentIndex() == 0 ? openRow(index) : void(); });
    connect(m_list, &QWidget::customContextMenuRequested, this, [this](QPoint at) {
        QMenu menu;
        fillPopup(menu, fileActions(m_list->indexAt(at)));
        menu.exec(m_list->viewport()->mapToGlobal(at));
    });
    listFiles();
}

ActionRows ProjectPanel::fileActions(const QModelIndex& index)
{
    ActionRows rows{m_commands.newActions().back()};
    if (!index.isValid())
        return rows;
    const QString path = m_files->paths().at(index.row());
    rows.insert(
        rows.begin(),
        {{.id = "openFile",
          .text = m_kinds->currentIndex() == 0 ? tr("&Open") : tr("&Add to This Map"),
          .run = [this, path] { open(path); }},
         {.id = "moveFile", .text = tr("&Rename or Move…"), .run = [this, path] { m_commands.askToMove(path); }},
         {}});
    return rows;
}

void ProjectPanel::open(const QString& path)
{
    if (m_kinds->currentIndex() == 0)
        m_tabs.showMap(path);
    else
        emit tilesetChosen(path);
}

void ProjectPanel::listFiles()
{
    const OpenProject* project = m_tabs.session().project();
    const bool showsMaps = m_kinds->currentIndex() == 0;
    m_files->list(!project ? QStringList() : showsMaps ? project->files().maps : project->files().tilesets, showsMaps);
    m_list->setViewMode(showsMaps ? QListView::IconMode : QListView::ListMode);
    m_list->setMovement(QListView::Static);
    m_list->setResizeMode(QListView::Adjust);
    m_list->setIconSize(showsMaps ? mapPictureSize : QSize(20, 20));
    setWindowTitle(project ? tr("Project: %1").arg(project->name().replace('&', "&&")) : tr("Project"));

    QString note;
    if (!project)
        note = tr("File > New Project begins a folder of maps that share tilesets and types.");
    else if (!project->warnings().empty())
        note = project->warnings().front().message();
    else if (project->files().isCutShort)
        note = tr("The folder holds too many files to list all of them.");
    else if (m_files->paths().isEmpty())
        note = showsMaps ? tr("There are no maps yet.") : tr("A tileset is listed here once two maps share it.");
    m_note->setText(note);
    m_note->setHidden(note.isEmpty());
    if (document())
        refresh();
}

void ProjectPanel::refresh()
{
    m_list->setCurrentIndex(m_files->index(static_cast<int>(m_files->paths().indexOf(document()->path()))));
}

} // namespace terrace
