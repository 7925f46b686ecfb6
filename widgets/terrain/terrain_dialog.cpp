#include "terrain/terrain_dialog.h"

#include "canvas/marks.h"
#include "canvas/qt_geometry.h"
#include "edit/terrain.h"
#include "images/art_loader.h"

#include <QComboBox>
#include <QListWidget>
#include <QMouseEvent>
#include <QPushButton>
#include <QScrollArea>
#include <QVBoxLayout>

#include <QLineEdit>
#include <set>

namespace terrace {
namespace {

constexpr int tilesAcross = 6;
constexpr double shownCellWidth = 96;
/// Marks are drawn this far out from the centre, so that those of two tiles don't touch.
constexpr double markReach = 0.78;

} // namespace

TerrainSheet::TerrainSheet(std::shared_ptr<const Stage> stage, int tilesetId)
    : m_stage(std::move(stage))
    , m_tilesetId(tilesetId)
    , m_tileIds(m_stage->scene().tileset(tilesetId)->tileIds())
    , m_scale(shownCellWidth / std::max(m_stage->projection().cellSize().x, m_stage->projection().cellSize().y))
    , m_pitch(roundToInt(shownCellWidth) + 10, roundToInt(m_stage->projection().cellSize().y * m_scale) + 26)
{
    setAccessibleName(tr("Tiles and their terrain marks"));
    setFixedSize(
        m_pitch.width() * tilesAcross,
        std::min(QWIDGETSIZE_MAX,
                 m_pitch.height() * floorDiv(static_cast<int>(m_tileIds.size()) + tilesAcross - 1, tilesAcross)));
}

void TerrainSheet::showSet(TerrainSet* set, int terrain)
{
    m_set = set;
    m_terrain = terrain;
    update();
}

QPointF TerrainSheet::centreOf(int index) const
{
    return {(index % tilesAcross + 0.5) * m_pitch.width(), (floorDiv(index, tilesAcross) + 0.5) * m_pitch.height()};
}

QPointF TerrainSheet::positionOf(int index, int slot) const
{
    return centreOf(index) + toQt(slotPosition(m_stage->scene().grid, m_set->kind, slot) * m_scale * markReach);
}

void TerrainSheet::paintEvent(QPaintEvent* event)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const int end =
        std::min(static_cast<int>(m_tileIds.size()), (event->rect().bottom() / m_pitch.height() + 1) * tilesAcross);
    for (int index = event->rect().top() / m_pitch.height() * tilesAcross; index < end; ++index) {
        const int tileId = m_tileIds[index];
        const CellLook& art = m_stage->looks().ofCell(TileRef::of(m_tilesetId, tileId), tileId, {});
        painter.save();
        painter.translate(centreOf(index));
        painter.setClipRect(QRectF(-m_pitch.width() / 2.0, -m_pitch.height() / 2.0, m_pitch.width(), m_pitch.height()));
        painter.scale(m_scale, m_scale);
        painter.drawImage(toQt(art.origin + Vec2(art.look.corner)), toImage(art.look.picture));
        painter.restore();
        for (const int slot : m_set ? markSlots(m_set->kind) : std::vector<int>()) {
            const int terrain = m_set->marks.contains(tileId) ? m_set->marks.at(tileId).at(slot) : 0;
            const bool isSet = terrain > 0 && terrain <= std::ssize(m_set->terrains);
            const QPointF at = positionOf(index, slot);
            markDot(painter, fromQt(at),
                    isSet ? QColor::fromRgb(m_set->terrains[terrain - 1].colour.argb) : QColor(255, 255, 255, 90),
                    isSet ? 7 : 3);
            if (isSet)
                painter.drawText(QRectF(at - QPointF(7, 7), QSizeF(14, 14)), Qt::AlignCenter, QString::number(terrain));
        }
    }
}

void TerrainSheet::mouseMoveEvent(QMouseEvent* event)
{
    const QPoint at = event->position().toPoint();
    const int index = at.y() / m_pitch.height() * tilesAcross + at.x() / m_pitch.width();
    if (!m_set || !rect().contains(at) || index >= std::ssize(m_tileIds))
        return;
    const int slot = std::ranges::min(markSlots(m_set->kind), {},
                                      [&](int each) { return QLineF(at, positionOf(index, each)).length(); });
    TerrainMarks& marks = m_set->marks[m_tileIds[index]];
    marks.at(slot) = static_cast<std::uint8_t>(event->buttons() & Qt::LeftButton ? m_terrain : 0);
    if (marks == TerrainMarks{})
        m_set->marks.erase(m_tileIds[index]);
    emit marked();
}

TerrainDialog::TerrainDialog(const std::shared_ptr<const Stage>& stage, int tilesetId, QWidget* parent)
    : FormDialog(tr("Mark Terrain Tiles"), tr("Apply"), parent)
    , m_sets(stage->scene().tileset(tilesetId)->terrainSets)
    , m_setBox(new QComboBox)
    , m_terrains(new QListWidget)
    , m_sheet(new TerrainSheet(stage, tilesetId))
{
    m_setBox->setAccessibleName(tr("Terrain set"));
    m_setBox->setToolTip(tr("Type here to rename the set."));
    m_setBox->setEditable(true);
    m_setBox->setInsertPolicy(QComboBox::NoInsert);
    m_setBox->setCompleter(nullptr);
    connect(m_setBox->lineEdit(), &QLineEdit::textEdited, this, [this](const QString& name) {
        if (TerrainSet* set = currentSet()) {
            set->name = name.toStdString();
            const int cursor = m_setBox->lineEdit()->cursorPosition();
            m_setBox->setItemText(m_setBox->currentIndex(), name);
            m_setBox->lineEdit()->setCursorPosition(cursor);
        }
    });
    m_terrains->setAccessibleName(tr("Terrains"));
    m_terrains->setToolTip(tr("Double-click a terrain to rename it."));
    m_terrains->setFixedWidth(210);
    auto* side = new QVBoxLayout;
    const auto addButton = [&](const char* name, const QString& text, const std::function<void()>& run) {
        auto* button = new QPushButton(text);
        button->setObjectName(name);
        button->setAutoDefault(false);
        connect(button, &QPushButton::clicked, this, run);
        side->addWidget(button);
    };
    const bool hexes = stage->scene().grid.isHex();
    side->addWidget(m_setBox);
    if (!hexes)
        addButton("addCorners", tr("New Set by Corners"), [this] { addSet(TerrainKind::Corners); });
    addButton("addEdges", tr("New Set by Edges"),
              [this, hexes] { addSet(hexes ? TerrainKind::HexEdges : TerrainKind::Edges); });
    addButton("removeSet", tr("Remove Set"), [this] { removeSet(); });
    side->addWidget(m_terrains, 1);
    addButton("addTerrain", tr("Add Terrain"), [this] { addTerrain(); });

    auto* scroller = new QScrollArea;
    scroller->setWidget(m_sheet);
    scroller->setMinimumSize(m_sheet->width() + 24, 440);
    auto* columns = new QHBoxLayout;
    columns->addLayout(side);
    columns->addWidget(scroller, 1);
    content()->addLayout(columns);

    connect(m_setBox, &QComboBox::activated, this, &TerrainDialog::showTerrains);
    connect(m_terrains, &QListWidget::currentRowChanged, this, &TerrainDialog::showMarks);
    connect(m_sheet, &TerrainSheet::marked, this, &TerrainDialog::showMarks);
    connect(m_terrains, &QListWidget::itemChanged, this, [this](QListWidgetItem* item) {
        currentSet()->terrains[m_terrains->row(item)].name = item->text().toStdString();
    });
    showSets(0);
}

TerrainSet* TerrainDialog::currentSet()
{
    return m_setBox->currentIndex() >= 0 ? &m_sets[m_setBox->currentIndex()] : nullptr;
}

void TerrainDialog::addSet(TerrainKind kind)
{
    m_sets.push_back({tr("Set %1").arg(m_sets.size() + 1).toStdString(), kind});
    showSets(static_cast<int>(m_sets.size()) - 1);
    addTerrain();
}

void TerrainDialog::removeSet()
{
    if (currentSet())
        m_sets.erase(m_sets.begin() + m_setBox->currentIndex());
    showSets(0);
}

void TerrainDialog::addTerrain()
{
    TerrainSet* set = currentSet();
    const int count = set ? static_cast<int>(set->terrains.size()) : 0;
    if (!set || count >= std::numeric_limits<TerrainMarks::value_type>::max())
        return;
    set->terrains.push_back(
        {tr("Terrain %1").arg(count + 1).toStdString(), {QColor::fromHsv((45 + count * 137) % 360, 170, 250).rgb()}});
    showTerrains();
    m_terrains->setCurrentRow(count);
}

void TerrainDialog::showSets(int current)
{
    m_setBox->clear();
    for (const TerrainSet& set : m_sets)
        m_setBox->addItem(QString::fromStdString(set.name));
    m_setBox->setCurrentIndex(m_sets.empty() ? -1 : current);
    showTerrains();
}

void TerrainDialog::showTerrains()
{
    const QSignalBlocker blocker(m_terrains);
    m_terrains->clear();
    for (const Terrain& terrain : currentSet() ? currentSet()->terrains : std::vector<Terrain>()) {
        auto* item = new QListWidgetItem(QString::fromStdString(terrain.name), m_terrains);
        item->setData(Qt::DecorationRole, QColor::fromRgb(terrain.colour.argb));
        item->setFlags(item->flags() | Qt::ItemIsEditable);
    }
    m_terrains->setCurrentRow(0);
    showMarks();
}

void TerrainDialog::showMarks()
{
    TerrainSet* set = currentSet();
    m_sheet->showSet(set, m_terrains->currentRow() + 1);
    for (const char* name : {"removeSet", "addTerrain"})
        findChild<QPushButton*>(name)->setEnabled(set != nullptr);
    if (!set && !findChild<QPushButton*>("addCorners"))
        return setOutcome(tr("Make a set by edges, for coasts, roads, rivers or walls."));
    if (!set)
        return setOutcome(
            tr("Make a set: by corners for ground such as grass and sand, by edges for roads, rivers and walls."));
    std::set<TerrainMarks> patterns;
    for (const auto& [tileId, marks] : set->marks)
        patterns.insert(marks);
    setOutcome(tr("Click a dot to mark it, and right-click to clear it. The set has %n pattern(s).", nullptr,
                  static_cast<int>(patterns.size())));
}

} // namespace terrace
