#include "project/find_panel.h"

#include "draw/stage.h"
#include "forms/form.h"
#include "project/all_maps_list.h"
#include "projects/project_search.h"
#include "reports/problem_report.h"
#include "reports/search.h"
#include "theme/theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>

namespace terrace {

FindPanel::FindPanel(QWidget* parent)
    : Panel(tr("Open a scene to search its props."), parent)
    , m_search(new QLineEdit)
    , m_count(makeNote())
    , m_list(new QListWidget)
    , m_coversAll(new AllMapsBox)
    , m_allMaps(new AllMapsList(tr("Nothing was found.")))
{
    m_search->setObjectName("find");
    m_search->setAccessibleName(tr("Find props"));
    m_search->setPlaceholderText(tr("Name, class, or property=value"));
    m_search->setClearButtonEnabled(true);
    m_search->addAction(icon("search"), QLineEdit::LeadingPosition);
    m_count->setWordWrap(false);
    m_list->setAccessibleName(tr("Props found"));
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_list->setMinimumHeight(1);
    auto* all = new QPushButton(tr("Select All"));
    all->setToolTip(tr("Selects those that are visible and unlocked. (Enter)"));

    auto* top = new QHBoxLayout;
    top->setContentsMargins(4, 2, 4, 2);
    top->setSpacing(8);
    top->addWidget(m_search, 1);
    top->addWidget(m_count);
    top->addWidget(m_coversAll);
    top->addWidget(all);
    auto* column = new QVBoxLayout(body());
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(top);
    column->addWidget(m_list);
    column->addWidget(m_allMaps);
    m_allMaps->hide();

    connect(m_coversAll, &QCheckBox::toggled, this, [this, all](bool on) {
        m_allMaps->setVisible(on);
        m_list->setHidden(on);
        all->setDisabled(on);
        if (document())
            refresh();
    });
    connect(m_search, &QLineEdit::textChanged, this, &FindPanel::searchAllMaps);
    connect(m_allMaps, &AllMapsList::chosen, this, &Panel::mapWanted);
    connect(m_allMaps, &AllMapsList::counted, this,
            [this](int count) { m_count->setText(tr("%n found", nullptr, count)); });

    connect(m_search, &QLineEdit::textChanged, this, &FindPanel::refresh);
    connect(m_search, &QLineEdit::returnPressed, all, &QPushButton::click);
    connect(all, &QPushButton::clicked, this, [this] { select(m_found); });
    connect(m_list, &QListWidget::itemSelectionChanged, this, [this] {
        std::vector<int> ids;
        for (const QListWidgetItem* item : m_list->selectedItems())
            ids.push_back(m_found.at(m_list->row(item)));
        select(ids);
    });
}

ActionRows FindPanel::actions()
{
    const auto run = [this] {
        emit dockWanted("dock.find");
        m_search->setFocus();
        m_search->selectAll();
    };
    return {{"scene.find", tr("&Find Props"), "search", "Ctrl+F", tr("Search by name, class or property."), run,
             [this] { return document() ? QString() : tr("Open a scene first."); }}};
}

void FindPanel::searchAllMaps()
{
    m_allMaps->setSurvey([search = Search(m_search->text())](const ProjectMaps& maps, Progress& progress) {
        std::vector<AllMapsList::Map> found;
        for (const MapMatches& matches :
             search.isEmpty() ? std::vector<MapMatches>() : searchProject(maps, search, &progress)) {
            std::vector<AllMapsList::Row>& rows =
                found.emplace_back(AllMapsList::Map{matches.path, matches.count}).rows;
            for (const FoundProp& prop : matches.props)
                rows.push_back({tr("%1 on %2").arg(prop.name, prop.layer), {prop.id}, prop.place});
            if (!matches.fault.isEmpty())
                rows.push_back({matches.fault});
        }
        return found;
    });
}

void FindPanel::follow(Document& document)
{
    m_coversAll->setSession(document.session());
    m_allMaps->setSession(document.session());
    connect(&document, &Document::historyChanged, this, &FindPanel::refresh);
}

void FindPanel::showEvent(QShowEvent* /*event*/)
{
    if (document())
        refresh();
}

void FindPanel::refresh()
{
    constexpr std::size_t mostListed = 500;
    if (m_coversAll->isChecked())
        return;
    const Scene& scene = document()->scene();
    const Search search(m_search->text());
    const QSignalBlocker blocker(m_list);
    m_list->clear();
    m_found = search.isEmpty() || !isVisible() ? std::vector<int>() : search.props(scene);
    m_count->setText(search.isEmpty() ? QString() : tr("%n found", nullptr, static_cast<int>(m_found.size())));
    for (const int id : std::span(m_found).first(std::min(m_found.size(), mostListed))) {
        m_list->addItem(tr("%1 on %2")
                            .arg(ProblemReport::nameOf(scene, {.propId = id}),
                                 QString::fromStdString(scene.layerOfProp(id)->name)));
    }
}

void FindPanel::select(const std::vector<int>& propIds)
{
    if (propIds.empty())
        return;
    document()->selectProps(propIds);
    emit toolWanted("select");
    if (propIds.size() == 1)
        emit placeWanted(document()->stage()->prop(propIds.front()).bounds());
}

} // namespace terrace
