#include "props/collision_dialog.h"

#include "canvas/options_bar.h"
#include "draw/shapes.h"
#include "edit/props.h"
#include "forms/messages.h"
#include "forms/owners.h"
#include "props/draw_tool.h"
#include "props/prop_actions.h"
#include "props/prop_tools.h"
#include "theme/theme.h"

#include <QActionGroup>
#include <QBoxLayout>
#include <QTimer>
#include <QToolBar>

namespace terrace {

namespace {

/// One cell, whose plane is that of the tile's shapes.
Scene sceneOfTile(const Document& source, TileRef tile)
{
    Tileset tileset = *source.scene().tileset(tile.tilesetId());
    tileset.placement = Placement::Corner;
    tileset.offset = {0, 0};
    tileset.fitsCell = false;
    const Point size = source.stage()->looks().frame(tile)->size();
    Scene scene{.grid = collisionGrid(tileset, size), .tilesets = {tileset}};
    scene.editLayer(addLayer(scene, LayerKind::Tiles, {}))->tiles.set({}, tile);
    Layer& layer = *scene.editLayer(addLayer(scene, LayerKind::Props, {}));
    const std::vector<Prop>& shapes = tileset.tile(tile.tileId()).collision;
    for (const Prop& shape : shapes)
        scene.nextPropId = std::max(scene.nextPropId, shape.id + 1);
    for (Prop shape : shapes) {
        shape.id = shape.id > 0 && !layer.props.find(shape.id) ? shape.id : scene.nextPropId++;
        layer.props.append(shape);
    }
    return scene;
}

} // namespace

CollisionDialog::CollisionDialog(const Document& source, TileRef tile, QWidget* parent)
    : FormDialog(tr("Collision Shapes of Tile %1").arg(tile.tileId()), tr("Apply"), parent)
    , m_document(sceneOfTile(source, tile), source.art())
    , m_workbench({{.action = {"select"}, .tool = std::make_shared<SelectTool>(), .snaps = true},
                   {.action = {"draw"}, .tool = std::make_shared<DrawTool>(), .snaps = true}})
    , m_canvas(m_document, m_workbench)
{
    m_workbench.setView({.minimap = false, .occlusion = {}});
    m_workbench.chooseTool("draw");
    m_canvas.setMinimumSize(620, 440);
    content()->addWidget(makeToolBar());
    content()->addWidget(&m_canvas, 1);
    const auto showHint = [this] { setOutcome(m_workbench.tool().status(m_canvas)); };
    connect(&m_canvas, &Canvas::statusChanged, this, showHint);
    // The canvas speaks once more as it is hidden, when the dialog may be half gone.
    connect(this, &QDialog::finished, this, [this] { m_canvas.disconnect(this); });
    showHint();
    m_canvas.setFocus();
    const PicturePtr picture = m_document.stage()->looks().frame(tile);
    const Rect art = picture->boundsOfAlpha().translated({0, m_document.scene().grid.tileHeight - picture->height()});
    QTimer::singleShot(0, this, [this, art] { m_canvas.fit(art.grown(8)); });
}

ActionRow CollisionDialog::action(const CurrentDocument& current, QWidget* parent)
{
    const auto run = [=] {
        const Selection selection = current()->selection();
        CollisionDialog dialog(*current(), TileRef::of(selection.tilesetId, selection.tileIds.front()), parent);
        if (dialog.exec() == QDialog::Accepted) {
            current()->edit(tr("Change collision shapes"), [&](Scene& scene) {
                theSelectedTiles().edit(scene, selection, [&](Tile& tile) { tile.collision = dialog.shapes(); });
            });
        }
    };
    const auto whyNot = [=] {
        const Tileset* tileset = current() ? current()->scene().tileset(current()->selection().tilesetId) : nullptr;
        return tileset && !tileset->missing && !current()->selection().tileIds.empty() ? QString()
                                                                                       : tr("Choose a tile first.");
    };
    return {.id = "tile.collision",
            .text = tr("Tile Collision…"),
            .help = tr("Draw the shapes that an engine's physics uses for the selected tiles."),
            .run = run,
            .whyNot = whyNot};
}

QWidget* CollisionDialog::makeToolBar()
{
    auto* bar = new QToolBar;
    auto* tools = new QActionGroup(bar);
    const auto add = [&](const char* iconName, const QString& text, const char* keys,
                         const std::function<void()>& run) {
        QAction* action = bar->addAction(icon(iconName), text, this, run);
        action->setShortcuts(QKeySequence::listFromString(keys));
        return action;
    };
    add("undo", tr("Undo"), "Ctrl+Z", [this] { m_document.undo(); });
    add("redo", tr("Redo"), "Ctrl+Shift+Z; Ctrl+Y", [this] { m_document.redo(); });
    add("delete", tr("Delete"), "Del; Backspace", [this] { PropActions::removeSelected(m_canvas); });
    bar->addSeparator();
    tools->addAction(add("select", tr("Select and Reshape"), "S", [this] { m_workbench.chooseTool("select"); }));
    tools->addAction(add("polygon", tr("Draw Shape"), "N", [this] { m_workbench.chooseTool("draw"); }));
    for (QAction* action : tools->actions())
        action->setCheckable(true);
    tools->actions().last()->setChecked(true);
    bar->addWidget(new OptionsBar(m_workbench, bar));
    return bar;
}

std::vector<Prop> CollisionDialog::shapes() const
{
    return m_document.committed().layers.back().props.toVector();
}

void CollisionDialog::reject()
{
    if (!m_document.isModified() || confirm(this, tr("Discard the changes to these shapes?"), {}, tr("&Discard")))
        FormDialog::reject();
}

} // namespace terrace
