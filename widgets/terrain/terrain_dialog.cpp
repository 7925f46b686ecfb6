#include "terrain/terrain_dialog.h"

#include "edit/terrain_sets.h"
#include "forms/background_job.h"
#include "forms/field_editor.h"
#include "land/marks/fringe_reader.h"
#include "model/fields.h"
#include "reports/search.h"
#include "terrain/terrain_list.h"
#include "terrain/terrain_sample.h"
#include "terrain/terrain_sheet.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QScrollArea>
#include <QShortcut>
#include <QStandardItemModel>

namespace terrace {

TerrainDialog::TerrainDialog(const std::shared_ptr<const Stage>& stage, int tilesetId, QWidget* parent,
                             std::vector<int> chosenIds)
    : FormDialog(tr("Mark Terrain Tiles"), tr("Apply"), parent)
    , m_stage(stage)
    , m_tilesetId(tilesetId)
    , m_chosenIds(std::move(chosenIds))
    , m_sets(tileset().terrainSets)
    , m_readers(m_sets.size())
    , m_setBox(new QComboBox)
    , m_kind(new QComboBox)
    , m_use(new QComboBox)
    , m_reuse(new QComboBox)
    , m_search(new QLineEdit)
    , m_onlyDoubts(new QCheckBox(tr("Only &doubtful")))
    , m_terrains(new TerrainList)
    , m_sheet(new TerrainSheet(stage, tilesetId))
    , m_sample(new TerrainSample(stage, tilesetId))
{
    auto* columns = new QHBoxLayout;
    columns->setSpacing(12);
    columns->addLayout(makeSetColumn());
    columns->addLayout(makeSheetColumn(), 5);
    columns->addWidget(m_sample, 2);
    content()->addLayout(columns);
    resize(parent ? parent->window()->size() * 0.92 : QSize(1100, 700));

    connect(m_sheet, &TerrainSheet::marked, this, [this](MarkPlace place, bool clears) {
        remember();
        mark(place, clears ? 0 : m_terrains->current());
    });
    connect(m_sheet, &TerrainSheet::tileDropped, this, &TerrainDialog::dropTile);
    connect(m_terrains, &TerrainList::changed, this, &TerrainDialog::showMarks);
    connect(m_terrains, &TerrainList::renumbered, this, [this] { m_readers[m_setBox->currentIndex()].reset(); });
    connect(m_terrains, &TerrainList::renamed, this, [this](const std::string& from, const std::string& to) {
        const auto known = std::ranges::find(m_newNames, from, [](const auto& each) { return each.second; });
        (known != m_newNames.end() ? known->second : m_newNames[from]) = to;
    });
    new QShortcut(QKeySequence::Undo, this, this, &TerrainDialog::undo);
    showSets(0);
}

QLayout* TerrainDialog::makeSetColumn()
{
    m_setBox->setAccessibleName(tr("Terrain set"));
    m_setBox->setToolTip(tr("Type here to rename the set."));
    m_setBox->setEditable(true);
    m_setBox->setInsertPolicy(QComboBox::NoInsert);
    m_setBox->setCompleter(nullptr);
    connect(m_setBox, &QComboBox::activated, this, &TerrainDialog::showSet);
    connect(m_setBox->lineEdit(), &QLineEdit::textEdited, this, [this](const QString& name) {
        if (TerrainSet* set = currentSet()) {
            set->name = name.toStdString();
            const int cursor = m_setBox->lineEdit()->cursorPosition();
            m_setBox->setItemText(m_setBox->currentIndex(), name);
            m_setBox->lineEdit()->setCursorPosition(cursor);
        }
    });
    const auto button = [this](const char* name, const QString& text, const std::function<void()>& run) {
        auto* made = new QPushButton(text);
        made->setObjectName(name);
        made->setAutoDefault(false);
        connect(made, &QPushButton::clicked, this, run);
        return made;
    };
    const bool hexes = m_stage->scene().grid.isHex();
    auto* setButtons = new QHBoxLayout;
    setButtons->addWidget(button("addSet", tr("Empty Set"), [this, hexes] {
        addSet({{tr("Set %1").arg(m_sets.size() + 1).toStdString(),
                 hexes ? TerrainKind::HexEdges : TerrainKind::Corners}});
        m_terrains->addTerrain();
    }));
    setButtons->addWidget(button("removeSet", tr("Remove Set"), [this] { removeSet(); }));

    auto* form = new QFormLayout;
    m_kind->addItems({tr("Corners"), tr("Edges"), tr("Corners and edges")});
    addField(
        form,
        {"kind", translatable("Fields", "Marks on"),
         translatable("Fields", "Corners suit ground such as grass and sand, and edges suit roads, rivers and walls.")},
        m_kind);
    form->setRowVisible(m_kind, !hexes);
    connect(m_kind, &QComboBox::activated, this, [this](int kind) { changeKind(static_cast<TerrainKind>(kind)); });
    for (const auto& [box, key] : {std::pair(m_use, "use"), {m_reuse, "reuse"}}) {
        const Field<TerrainSet>& field = *findField(terrainSetFields(), key);
        for (const Choice& choice : field.choices)
            box->addItem(fieldText(choice.label));
        addField(form, field, box);
        connect(box, &QComboBox::activated, this, [this, &field](int index) {
            field.set(*currentSet(), std::string(field.choices[index].key));
            showMarks();
        });
    }

    auto* column = new QVBoxLayout;
    column->addWidget(m_setBox);
    column->addWidget(button("propose", tr("&Propose from the Pictures"), [this] { propose(); }));
    column->addLayout(setButtons);
    column->addLayout(form);
    column->addWidget(m_terrains, 1);
    return column;
}

QLayout* TerrainDialog::makeSheetColumn()
{
    m_search->setObjectName("search");
    m_search->setPlaceholderText(tr("Find tiles by name"));
    m_search->setAccessibleName(m_search->placeholderText());
    m_search->setClearButtonEnabled(true);
    m_onlyDoubts->setToolTip(tr("Shows the tiles that have a mark with a red ring."));
    connect(m_search, &QLineEdit::textChanged, this, &TerrainDialog::showTiles);
    connect(m_onlyDoubts, &QCheckBox::toggled, this, &TerrainDialog::showTiles);
    auto* filters = new QHBoxLayout;
    filters->addWidget(m_search, 1);
    filters->addWidget(m_onlyDoubts);
    auto* scroller = new QScrollArea;
    scroller->setWidgetResizable(true);
    scroller->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    scroller->setWidget(m_sheet);
    scroller->setMinimumSize(360, 320);
    auto* column = new QVBoxLayout;
    column->addLayout(filters);
    column->addWidget(scroller, 1);
    return column;
}

TerrainSet* TerrainDialog::currentSet()
{
    return m_setBox->currentIndex() >= 0 ? &m_sets[m_setBox->currentIndex()] : nullptr;
}

MarkReader* TerrainDialog::currentReader()
{
    std::optional<MarkReader>* reader = currentSet() ? &m_readers[m_setBox->currentIndex()] : nullptr;
    return reader && reader->has_value() ? &reader->value() : nullptr;
}

std::optional<Proposal> TerrainDialog::readPictures(const std::vector<int>& tileIds, std::optional<TerrainKind> kind)
{
    Proposal proposal;
    const auto work = [&](Progress&) {
        const Grid& grid = m_stage->scene().grid;
        const ArtLibrary& art = *m_stage->art();
        const std::optional<TerrainSet> fringes = tileIds.empty()
            ? readFringes(tileset(), cellArtOf(tileset(), tileset().tileIds(), grid, art), grid, storedFieldText)
            : std::nullopt;
        proposal = fringes ? Proposal{*fringes}
                           : proposeSet(tileset(), tileIds.empty() ? groundTileIds(tileset(), grid, art) : tileIds,
                                        grid, art, storedFieldText, kind);
    };
    return runJob(isVisible() ? this : parentWidget(),
                  {tr("Reading the pictures…"), tr("The pictures can't be read."), work})
        ? std::optional(std::move(proposal))
        : std::nullopt;
}

void TerrainDialog::propose()
{
    std::optional<Proposal> proposal = readPictures(m_chosenIds.size() > 1 ? m_chosenIds : std::vector<int>(), {});
    if (!proposal)
        return;
    remember();
    const auto tileId = [](const auto& tile) { return tile.first; };
    const auto same = std::ranges::find_if(m_sets, [&](const TerrainSet& set) {
        return set.use == proposal->set.use && std::ranges::equal(set.marks, proposal->set.marks, {}, tileId, tileId);
    });
    if (same == m_sets.end())
        return addSet(std::move(*proposal));
    const int index = static_cast<int>(same - m_sets.begin());
    proposal->set.name = same->name;
    *same = std::move(proposal->set);
    m_readers[index] = std::move(proposal->reader);
    showSets(index);
}

void TerrainDialog::remember()
{
    constexpr std::size_t mostSteps = 30;
    m_undoSteps.push_back({m_sets, m_readers, m_newNames, m_setBox->currentIndex()});
    if (m_undoSteps.size() > mostSteps)
        m_undoSteps.pop_front();
}

void TerrainDialog::undo()
{
    if (m_undoSteps.empty())
        return;
    int current = 0;
    std::tie(m_sets, m_readers, m_newNames, current) = std::move(m_undoSteps.back());
    m_undoSteps.pop_back();
    showSets(current);
}

void TerrainDialog::addSet(Proposal proposal)
{
    m_sets.push_back(std::move(proposal.set));
    m_readers.push_back(std::move(proposal.reader));
    showSets(static_cast<int>(m_sets.size()) - 1);
}

void TerrainDialog::removeSet()
{
    if (currentSet()) {
        remember();
        m_readers.erase(m_readers.begin() + m_setBox->currentIndex());
        m_sets.erase(m_sets.begin() + m_setBox->currentIndex());
    }
    showSets(0);
}

void TerrainDialog::changeKind(TerrainKind kind)
{
    TerrainSet& set = *currentSet();
    std::vector<int> tileIds;
    for (const auto& tile : set.marks)
        tileIds.push_back(tile.first);
    if (!currentReader() || tileIds.empty()) {
        set.kind = kind;
    } else if (std::optional<Proposal> proposal = readPictures(tileIds, kind)) {
        proposal->set.name = set.name;
        set = std::move(proposal->set);
        m_readers[m_setBox->currentIndex()] = std::move(proposal->reader);
    }
    showSet();
}

void TerrainDialog::mark(MarkPlace place, int terrain)
{
    TerrainSet& set = *currentSet();
    if (place.slot == TerrainSheet::middleSlot) {
        for (Terrain& each : set.terrains)
            std::erase(each.wholeTileIds, place.tileId);
        if (terrain > 0)
            set.terrains[terrain - 1].wholeTileIds.push_back(place.tileId);
        return showMarks();
    }
    if (MarkReader* reader = currentReader(); reader && set.marks.contains(place.tileId)) {
        reader->correct(place, terrain);
        for (const auto& [tileId, marks] : reader->marks()) {
            if (set.marks.contains(tileId))
                set.marks[tileId] = marks;
        }
    }
    TerrainMarks& marks = set.marks[place.tileId];
    marks.at(place.slot) = static_cast<std::uint8_t>(terrain);
    if (marks == TerrainMarks{} && !currentReader())
        set.marks.erase(place.tileId);
    showMarks();
}

void TerrainDialog::dropTile(int tileId)
{
    remember();
    currentSet()->marks.erase(tileId);
    mark({tileId, TerrainSheet::middleSlot}, 0);
}

void TerrainDialog::showSets(int current)
{
    m_setBox->clear();
    for (const TerrainSet& set : m_sets)
        m_setBox->addItem(QString::fromStdString(set.name));
    m_setBox->setCurrentIndex(m_sets.empty() ? -1 : current);
    showSet();
}

void TerrainDialog::showSet()
{
    TerrainSet* set = currentSet();
    for (QWidget* each : std::initializer_list<QWidget*>{m_kind, m_use, m_reuse, findChild<QPushButton*>("removeSet")})
        each->setEnabled(set != nullptr);
    if (set) {
        m_kind->setCurrentIndex(static_cast<int>(set->kind));
        m_use->setCurrentIndex(static_cast<int>(set->use));
        std::vector<int> tileIds;
        for (const auto& tile : set->marks)
            tileIds.push_back(tile.first);
        const Grid& grid = m_stage->scene().grid;
        const Reuse allowed =
            std::max(set->reuse, reuseAllowedBy(cellArtOf(tileset(), tileIds, grid, *m_stage->art()), grid));
        for (int row = 0; row < m_reuse->count(); ++row)
            static_cast<QStandardItemModel*>(m_reuse->model())
                ->item(row)
                ->setEnabled(static_cast<Reuse>(row) <= allowed);
        m_reuse->setCurrentIndex(static_cast<int>(set->reuse));
    }
    m_terrains->showSet(set);
    showMarks();
    showTiles();
}

void TerrainDialog::showMarks()
{
    const TerrainSet* set = currentSet();
    std::set<MarkPlace> doubts = currentReader() ? currentReader()->doubts() : std::set<MarkPlace>();
    std::erase_if(doubts, [&](const MarkPlace& place) { return !set->marks.contains(place.tileId); });
    const int doubtful = static_cast<int>(doubts.size());
    m_sheet->showSet(set, std::move(doubts));
    m_sample->showSet(set);
    m_onlyDoubts->setEnabled(currentReader() != nullptr);
    if (!set)
        return setOutcome(tr("Propose a set from the pictures, or begin an empty one."));
    const QString how = tr("Click a dot to give it the chosen terrain, and right-click to clear it. Ctrl+click takes a "
                           "tile out of the set.");
    setOutcome(currentReader()
                   ? how + ' ' + tr("Each correction improves the rest. %n mark(s) are doubtful.", nullptr, doubtful)
                   : how);
}

void TerrainDialog::showTiles()
{
    const Search search(m_search->text());
    std::vector<int> ids = search.isEmpty() ? tileset().tileIds() : search.tiles(tileset());
    if (m_onlyDoubts->isChecked() && currentReader()) {
        const std::set<MarkPlace> doubts = currentReader()->doubts();
        std::erase_if(ids, [&](int id) { return doubts.lower_bound({id, 0}) == doubts.lower_bound({id + 1, 0}); });
    }
    m_sheet->showTiles(std::move(ids));
}

} // namespace terrace
