#include "terrain/terrains_panel.h"

#include "draw/stage.h"
#include "images/art_loader.h"
#include "terrain/terrain_dialog.h"

#include <QListWidget>
#include <QPushButton>
#include <QVBoxLayout>

namespace terrace {
namespace {

/// The tile that is most this terrain, or else its colour.
QIcon terrainIcon(const Stage& stage, const TerrainRef& ref, const TerrainSet& set)
{
    const auto amount = [&](const auto& tile) { return std::ranges::count(tile.second, ref.terrain); };
    const auto purest = std::ranges::max_element(set.marks, {}, amount);
    QPixmap swatch(24, 24);
    swatch.fill(QColor::fromRgb(set.terrains[ref.terrain - 1].colour.argb));
    if (purest == set.marks.end() || amount(*purest) == 0)
        return swatch;
    return QPixmap::fromImage(
        toImage(trimmed(*stage.looks().frame(TileRef::of(ref.tilesetId, purest->first))).picture));
}

/// `preferred`, unless it has none of the tileset's tiles and another layer has: fences don't belong in the ground.
int layerUsing(const Scene& scene, int tilesetId, int preferred)
{
    int found = preferred;
    for (const Layer& layer : scene.layers) {
        bool uses = false;
        layer.tiles.forEach([&](Cell, TileRef tile) { uses = uses || tile.tilesetId() == tilesetId; });
        if (layer.id == preferred && (uses || (layer.kind == LayerKind::Tiles && layer.tiles.isEmpty())))
            return preferred;
        found = uses ? layer.id : found;
    }
    return found;
}

} // namespace

TerrainsPanel::TerrainsPanel(QWidget* parent)
    : Panel(tr("Open a scene to paint with terrains."), parent)
    , m_list(new QListWidget)
{
    m_list->setAccessibleName(tr("Terrains"));
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->setIconSize({48, 36});
    m_list->setWordWrap(true);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(m_list, &QListWidget::currentRowChanged, this, &TerrainsPanel::choose);
    connect(m_list, &QListWidget::itemClicked, this, [this] { choose(m_list->currentRow()); });
    auto* edit = new QPushButton(tr("Mark Tiles…"));
    edit->setToolTip(tr("Say which terrain lies at each corner or edge of the current tileset's tiles."));
    connect(edit, &QPushButton::clicked, this, &TerrainsPanel::editTerrains);
    auto* column = new QVBoxLayout(body());
    column->setContentsMargins(4, 0, 4, 4);
    column->addWidget(m_list);
    column->addWidget(edit);
}

ActionRows TerrainsPanel::actions()
{
    return {
        {"scene.terrains", tr("Mark Te&rrain Tiles…"), "terrain", "",
         tr("Say which terrain lies at each corner or edge of the current tileset's tiles."),
         [this] { editTerrains(); },
         [this] { return document() && document()->selection().tilesetId ? QString() : tr("Add a tileset first."); }}};
}

void TerrainsPanel::follow(Document&)
{
    refreshOn([](const SceneDiff& changed) { return changed.tilesets; });
}

void TerrainsPanel::refresh()
{
    const QSignalBlocker blocker(m_list);
    m_list->clear();
    m_rows.clear();
    const auto stage = document()->stage();
    for (const Shared<Tileset>& tileset : stage->scene().tilesets) {
        for (int index = 0; index < std::ssize(tileset->terrainSets); ++index) {
            const TerrainSet& set = tileset->terrainSets[index];
            for (int terrain = 1; terrain <= std::ssize(set.terrains); ++terrain) {
                m_rows.push_back({tileset->id, index, terrain});
                auto* item = new QListWidgetItem(terrainIcon(*stage, m_rows.back(), set),
                                                 QString::fromStdString(set.terrains[terrain - 1].name), m_list);
                if (m_rows.back() == document()->selection().terrain)
                    m_list->setCurrentItem(item);
            }
        }
    }
    if (m_rows.empty())
        (new QListWidgetItem(tr("No terrains yet. Mark the tiles of a tileset to make some."), m_list))->setFlags({});
}

void TerrainsPanel::choose(int row)
{
    if (row < 0 || row >= std::ssize(m_rows))
        return;
    Selection selection = document()->selection();
    selection.terrain = m_rows[row];
    if (selection.tilesetId != selection.terrain.tilesetId)
        selection.tileIds.clear();
    selection.tilesetId = selection.terrain.tilesetId;
    selection.layerId = layerUsing(document()->scene(), selection.tilesetId, selection.layerId);
    document()->select(std::move(selection));
    emit toolWanted("terrain");
}

void TerrainsPanel::editTerrains()
{
    const int tilesetId = document()->selection().tilesetId;
    if (!document()->scene().tileset(tilesetId))
        return;
    TerrainDialog dialog(document()->stage(), tilesetId, this);
    if (dialog.exec() == QDialog::Accepted)
        document()->edit(tr("Mark terrain"),
                         [&](Scene& scene) { scene.editTileset(tilesetId)->terrainSets = dialog.sets(); });
}

} // namespace terrace
