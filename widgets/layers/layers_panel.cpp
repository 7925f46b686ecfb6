#include "layers/layers_panel.h"

#include "forms/action_bar.h"
#include "forms/field_editor.h"
#include "model/fields.h"

#include <QDockWidget>
#include <QLabel>
#include <QMenu>
#include <QVBoxLayout>

namespace terrace {
namespace {

void popUpActions(const ActionRows& rows, QPoint globalPoint, QWidget* parent)
{
    auto* menu = new QMenu(parent);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    fillPopup(*menu, rows);
    menu->popup(globalPoint);
}

} // namespace

LayersPanel::LayersPanel(QWidget* parent)
    : Panel(tr("Open a scene to see its layers."), parent)
    , m_actions([this] { return document(); }, this)
    , m_tree(new LayerTree)
    , m_noneHint(makeHint(tr("There are no layers yet. Add one with the + button below.")))
{
    auto* bar = new ActionBar(m_actions.arranging(), ActionBar::Look::Icons);
    bar->addMenuButton({.id = "layer.add", .text = tr("Add Layer"), .icon = "add"}, m_actions.adding());
    bar->setContentsMargins(4, 2, 4, 2);
    auto* column = new QVBoxLayout(body());
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_tree, 1);
    column->addWidget(m_noneHint, 1);
    column->addWidget(bar);

    connect(m_tree, &LayerTree::chosen, this, [this](int layerId) {
        if (document())
            document()->selectLayer(layerId);
    });
    connect(m_tree, &LayerTree::cellUsed, this, &LayersPanel::useCell);
    connect(m_tree, &LayerTree::renamed, this, [this](int layerId, const QString& name) {
        if (document())
            document()->edit(tr("Rename layer"),
                             [&](Scene& scene) { scene.editLayer(layerId)->name = name.toStdString(); });
    });
    connect(m_tree, &LayerTree::dropped, this, [this](int layerId, LayerPlace place) {
        document()->edit(tr("Move layer"), [&](Scene& scene) { moveLayer(scene, layerId, place); });
    });
    m_tree->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(m_tree, &QWidget::customContextMenuRequested, this, [this](QPoint point) {
        popUpActions(LayersPanel::actions(), m_tree->viewport()->mapToGlobal(point), this);
    });
}

ActionRows LayersPanel::actions()
{
    const ActionRow rename{.id = "layer.rename",
                           .text = tr("&Rename Layer"),
                           .shortcuts = "F2",
                           .run =
                               [this] {
                                   if (auto* dock = qobject_cast<QDockWidget*>(parentWidget())) {
                                       dock->show();
                                       dock->raise();
                                   }
                                   m_tree->startRenaming();
                               },
                           .whyNot = [this] { return m_actions.needsLayer(); }};
    ActionRows rows;
    for (const ActionRows& part : {m_actions.adding(),
                                   {{}, rename, m_actions.merging()},
                                   m_actions.arranging(),
                                   ActionRows(1),
                                   m_actions.switching()})
        rows.insert(rows.end(), part.begin(), part.end());
    return rows;
}

void LayersPanel::follow(Document& document)
{
    m_tree->forget();
    refreshOn([](const SceneDiff& changed) { return changed.layers || changed.depth; });
    connect(&document, &Document::selectionChanged, this,
            [this] { m_tree->showCurrent(this->document()->selection().layerId); });
}

void LayersPanel::refresh()
{
    const Scene& scene = document()->scene();
    m_tree->showLayers(scene);
    m_tree->showCurrent(document()->selection().layerId);
    m_tree->setVisible(!scene.layers.empty());
    m_noneHint->setVisible(scene.layers.empty());
}

void LayersPanel::useCell(int layerId, LayerTree::Column column)
{
    if (column == LayerTree::Visible)
        m_actions.toggleVisible(layerId);
    else if (column == LayerTree::Locked)
        m_actions.toggleLocked(layerId);
    else if (column == LayerTree::Weight)
        editWeight(layerId);
    else if (document()->scene().layer(layerId)->kind != LayerKind::Group)
        popUpActions(roleChoices(layerId), QCursor::pos(), this);
}

void LayersPanel::editWeight(int layerId)
{
    document()->selectLayer(layerId);
    emit dockWanted("dock.inspector");
    for (QWidget* editor : window()->findChildren<QWidget*>("weight")) {
        if (editor->isVisible())
            editor->setFocus(Qt::TabFocusReason);
    }
}

ActionRows LayersPanel::roleChoices(int layerId)
{
    ActionRows rows;
    for (const Choice& choice : findField(layerFields(), "role")->choices) {
        const auto role = static_cast<LayerRole>(rows.size());
        rows.push_back({.id = choice.key,
                        .text = fieldText(choice.label),
                        .run =
                            [=, this] {
                                document()->edit(tr("Change role"),
                                                 [&](Scene& scene) { scene.editLayer(layerId)->role = role; });
                            },
                        .checked = [=, this] { return document()->scene().layer(layerId)->role == role; }});
    }
    return rows;
}

} // namespace terrace
