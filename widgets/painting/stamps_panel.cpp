#include "painting/stamps_panel.h"

#include "edit/layers.h"
#include "edit/painting.h"
#include "edit/prefab_links.h"
#include "edit/prefabs.h"
#include "forms/action_bar.h"
#include "images/art_loader.h"
#include "images/render.h"
#include "theme/theme.h"

#include <QBoxLayout>
#include <QListWidget>

namespace terrace {

namespace {

const QSize stampIconSize(64, 48);

/// `fill` gets an empty, endless scene with the stage's art.
QIcon pictureOfScene(const Stage& stage, const std::function<void(Scene&)>& fill)
{
    Scene scene{.grid = stage.scene().grid, .tilesets = stage.scene().tilesets};
    scene.grid.endless = true;
    scene.grid.columns = scene.grid.rows = 1;
    fill(scene);
    const Picture picture =
        trimmed(renderThumbnail(Stage(scene, stage.art()), {3 * stampIconSize.width(), 3 * stampIconSize.height()}))
            .picture;
    return picture.isEmpty() ? icon("polygon") : QIcon(QPixmap::fromImage(toImage(picture)));
}

void layOutStamp(Scene& scene, const Stamp& stamp)
{
    std::map<int, Stamp> byLayer;
    for (const Stamp::Mark& mark : stamp.marks)
        byLayer[mark.layer].marks.push_back({mark.offset, mark.tile});
    for (const auto& [above, flat] : byLayer)
        paintStamp(scene, addLayer(scene, LayerKind::Tiles, {}), flat, {});
}

} // namespace

StampsPanel::StampsPanel(QWidget* parent)
    : Panel(tr("Open a scene to see its stamps and prefabs."), parent)
    , m_list(new QListWidget)
{
    m_list->setAccessibleName(tr("Stamps and prefabs"));
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->setIconSize(stampIconSize);
    m_list->setWordWrap(true);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* bar = new ActionBar(
        {{},
         {.id = "removeStamp",
          .text = tr("Remove from List"),
          .icon = "delete",
          .run = [this] { remove(m_list->currentRow()); },
          .whyNot =
              [this] { return m_list->currentRow() >= 0 ? QString() : tr("Choose a stamp or a prefab first."); }}},
        ActionBar::Look::Icons);
    bar->setContentsMargins(4, 2, 4, 2);
    auto* column = new QVBoxLayout(body());
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_list);
    column->addWidget(bar);
    for (const auto used : {&QListWidget::itemClicked, &QListWidget::itemActivated})
        connect(m_list, used, this, [this](const QListWidgetItem* item) { take(m_list->row(item)); });
    connect(m_list, &QListWidget::currentRowChanged, bar, &Form::catchUp);
}

void StampsPanel::follow(Document& /*document*/)
{
    refreshOn([](const SceneDiff& changed) { return changed.details || changed.tilesets; });
}

void StampsPanel::refresh()
{
    m_list->clear();
    const Scene scene = document()->scene();
    for (const auto& slot : *scene.stamps) {
        new QListWidgetItem(
            pictureOfScene(*document()->stage(), [&](Scene& empty) { layOutStamp(empty, slot.second); }),
            tr("Stamp %1").arg(slot.first), m_list);
    }
    for (const Prefab& prefab : *scene.prefabs) {
        const auto place = [&](Scene& empty) {
            placePrefab(empty, addLayer(empty, LayerKind::Props, {}), prefab, empty.grid.cellCentre({}));
        };
        new QListWidgetItem(pictureOfScene(*document()->stage(), place), QString::fromStdString(prefab.name), m_list);
    }
    showHint(m_list->count() > 0
                 ? QString()
                 : tr("Ctrl+1 to 9 keep the brush here as a stamp. Edit > Save as Prefab keeps the selected props."));
}

void StampsPanel::take(int row)
{
    const Scene& scene = document()->scene();
    const auto prefab = row - std::ssize(*scene.stamps);
    Selection selection = document()->selection();
    selection.prefab = prefab >= 0 ? scene.prefabs->at(prefab) : Prefab();
    selection.typeName.clear();
    if (prefab < 0)
        selection.brush = std::next(scene.stamps->begin(), row)->second;
    document()->select(std::move(selection));
    emit toolWanted(prefab >= 0 ? "place" : "brush");
}

void StampsPanel::remove(int row)
{
    const auto prefab = row - std::ssize(*document()->scene().stamps);
    document()->edit(prefab >= 0 ? tr("Remove prefab") : tr("Remove stamp"), [&](Scene& scene) {
        if (prefab >= 0) {
            removePrefab(scene, scene.prefabs->at(prefab).id);
        } else {
            std::map<int, Stamp>& stamps = scene.stamps.edit();
            stamps.erase(std::next(stamps.begin(), row));
        }
    });
}

} // namespace terrace
