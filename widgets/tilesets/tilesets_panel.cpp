#include "tilesets/tilesets_panel.h"

#include "draw/stage.h"
#include "edit/canvases.h"
#include "edit/tilesets.h"
#include "forms/action_bar.h"
#include "forms/art_files.h"
#include "forms/file_drop.h"
#include "forms/file_kind.h"
#include "theme/theme.h"
#include "tilesets/new_pictures_offer.h"
#include "tilesets/tile_actions.h"
#include "tilesets/tile_palette.h"

#include <QComboBox>
#include <QFileInfo>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QMessageBox>
#include <QPushButton>
#include <QVBoxLayout>

namespace terrace {
namespace {

/// A note above a button, in the middle of whatever room there is.
QWidget* makeOffer(QLabel* note, QPushButton* button)
{
    auto* offer = new QWidget;
    auto* column = new QVBoxLayout(offer);
    column->setContentsMargins(0, 0, 0, 8);
    column->addStretch();
    column->addWidget(note);
    column->addWidget(button, 0, Qt::AlignHCenter);
    column->addStretch();
    return offer;
}

QString tilesetTitle(const Tileset& tileset)
{
    return tileset.name.empty() ? QFileInfo(QString::fromStdString(tileset.sourcePath)).fileName()
                                : QString::fromStdString(tileset.name);
}

} // namespace

TilesetsPanel::TilesetsPanel(RowMaker editSolid, RowMaker editCollision)
    : Panel(tr("Open a scene to see its art."), nullptr)
    , m_editSolid(std::move(editSolid))
    , m_editCollision(std::move(editCollision))
    , m_pictures([this] { return document(); }, this)
    , m_newPictures(new NewPicturesOffer(m_pictures))
    , m_chooser(new QComboBox)
    , m_palette(new TilePalette)
    , m_missingNote(makeHint())
    , m_layerButton(new QPushButton(icon("warning"), QString()))
{
    m_chooser->setObjectName("tileset");
    m_chooser->setAccessibleName(tr("Tileset"));
    m_chooser->setToolTip(tr("The tileset to choose tiles from."));
    m_chooser->setPlaceholderText(tr("No tilesets"));
    m_chooser->setMaxVisibleItems(30);
    m_chooser->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* addButton = new QPushButton(icon("add"), tr("Add Tileset…"));
    auto* locateButton = new QPushButton(icon("search"), tr("Locate…"));
    locateButton->setObjectName("locateButton");
    m_empty = makeOffer(
        makeHint(tr("There is no art to paint with yet. Add a sheet, loose pictures or a Tiled tileset.")), addButton);
    m_missing = makeOffer(m_missingNote, locateButton);

    auto* search = new QLineEdit;
    search->setObjectName("tileSearch");
    search->setAccessibleName(tr("Search tiles"));
    search->setPlaceholderText(tr("Search tiles"));
    search->setToolTip(tr("By class, file name, terrain or property."));
    search->setClearButtonEnabled(true);
    search->addAction(icon("search"), QLineEdit::LeadingPosition);
    connect(search, &QLineEdit::textChanged, m_palette, &TilePalette::setSearch);
    auto* top = new QVBoxLayout;
    top->setContentsMargins(4, 4, 4, 4);
    top->setSpacing(4);
    top->addWidget(m_chooser);
    top->addWidget(search);
    top->addWidget(m_newPictures);
    auto* bar = new ActionBar(barActions(), ActionBar::Look::Icons);
    bar->setContentsMargins(4, 2, 4, 2);
    auto* column = new QVBoxLayout(body());
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(top);
    column->addWidget(m_empty, 1);
    column->addWidget(m_missing, 1);
    column->addWidget(m_palette, 100);
    column->addWidget(m_layerButton);
    column->addWidget(bar);

    connect(m_chooser, &QComboBox::activated, this, [this] { inspect(m_chooser->currentData().toInt()); });
    connect(addButton, &QPushButton::clicked, this, &TilesetsPanel::addTilesetRequested);
    connect(locateButton, &QPushButton::clicked, this, [this] {
        if (const std::optional<FileNote> note = m_missingFile)
            locate(*document(), *note, this);
    });
    connectPalette();
}

void TilesetsPanel::connectPalette()
{
    connect(m_palette, &TilePalette::chosen, this,
            [this](const std::vector<int>& tileIds) { document()->selectTiles(m_shownId, tileIds); });
    m_layerButton->setObjectName("betterLayer");
    m_layerButton->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_layerButton->setToolTip(
        tr("This art needs ground under it, but on the current layer it would replace the ground."));
    connect(m_layerButton, &QPushButton::clicked, this, [this] {
        if (const Layer* layer = betterLayer())
            document()->selectLayer(layer->id);
    });
    m_palette->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(m_palette, &QWidget::customContextMenuRequested, this, [this](QPoint at) {
        QMenu menu(this);
        const ActionRow editSolid = m_editSolid ? m_editSolid([this] { return document(); }, this) : ActionRow();
        fillPopup(menu, {editSolid, {}, m_pictures.addAction(), m_pictures.removeAction()});
        menu.exec(m_palette->viewport()->mapToGlobal(at));
    });
    auto* drop = new FileDrop(this, [this](const QStringList& paths) {
        return m_pictures.tileset()
            && std::ranges::all_of(paths, [](const QString& path) { return kindOfFile(path) == FileKind::Picture; });
    });
    drop->watch(m_palette->viewport());
    connect(drop, &FileDrop::dropped, this, [this](const QStringList& paths) { m_pictures.add(paths); });
}

ActionRows TilesetsPanel::barActions()
{
    const auto needsTileset = [this] { return current() ? QString() : tr("Add a tileset first."); };
    return {
        {.id = "addTileset", .text = tr("Add Tileset…"), .icon = "add", .run = [this] { emit addTilesetRequested(); }},
        m_pictures.addAction(),
        {.id = "inspectTileset",
         .text = tr("Tileset Settings"),
         .icon = "settings",
         .help = tr("Shows them in the inspector."),
         .run = [this] { inspect(m_shownId); },
         .whyNot = needsTileset},
        {"tilesSmaller", tr("Smaller Tiles"), "zoom-out", "", tr("Ctrl+wheel does this too."),
         [this] { m_palette->zoomBy(-1); }, needsTileset},
        {"tilesLarger", tr("Larger Tiles"), "zoom-in", "", tr("Ctrl+wheel does this too."),
         [this] { m_palette->zoomBy(1); }, needsTileset},
        {},
        {.id = "removeTileset",
         .text = tr("Remove Tileset"),
         .icon = "delete",
         .run = [this] { removeCurrent(); },
         .whyNot = needsTileset}};
}

ActionRows TilesetsPanel::actions()
{
    const CurrentDocument current = [this] { return document(); };
    const TileActions tiles(current, this);
    const ActionRow collision = m_editCollision ? m_editCollision(current, this) : ActionRow();
    return {m_pictures.addAction(), m_pictures.removeAction(), tiles.animation(), collision, tiles.saveAsFile(),
            tiles.embed()};
}

const Tileset* TilesetsPanel::current() const
{
    return document()->scene().tileset(document()->selection().tilesetId);
}

void TilesetsPanel::follow(Document& document)
{
    refreshOn([](const SceneDiff& changed) { return changed.tilesets || changed.grid; });
    connect(&document, &Document::selectionChanged, this, &TilesetsPanel::followSelection);
}

void TilesetsPanel::followSelection()
{
    if (document()->selection().tilesetId != m_shownId)
        refresh();
    else
        m_palette->setSelected(document()->selection().tileIds);
    offerBetterLayer();
}

const Layer* TilesetsPanel::betterLayer() const
{
    const Scene& scene = document()->scene();
    const Selection& selection = document()->selection();
    if (!current() || selection.tileIds.empty())
        return nullptr;
    const TileRef tile = TileRef::of(selection.tilesetId, selection.tileIds.front());
    const auto holdsTiles = [](const Layer& layer) { return layer.kind == LayerKind::Tiles; };
    const auto ground = std::ranges::find_if(scene.layers, holdsTiles);
    if (ground == scene.layers.end() || ground->id != selection.layerId || !scene.tile(tile).isDrawnInPlace())
        return nullptr;
    const auto above = std::find_if(ground + 1, scene.layers.end(), [&](const Layer& layer) {
        return holdsTiles(layer) && !scene.derivedOf(layer.id)
            && stateOf(scene, layer).offset == stateOf(scene, *ground).offset;
    });
    return above != scene.layers.end() && leavesCellBare(document()->stage()->looks(), tile, scene.grid) ? &*above
                                                                                                         : nullptr;
}

void TilesetsPanel::offerBetterLayer()
{
    const Layer* layer = betterLayer();
    m_layerButton->setVisible(layer);
    if (layer)
        m_layerButton->setText(tr("Paint on “%1”").arg(QString::fromStdString(layer->name).replace('&', "&&")));
}

void TilesetsPanel::refresh()
{
    m_shownId = document()->selection().tilesetId;
    m_chooser->clear();
    for (const Shared<Tileset>& each : document()->scene().tilesets)
        m_chooser->addItem(each->missing ? icon("warning") : QIcon(), tilesetTitle(*each), each->id);
    m_chooser->setCurrentIndex(m_chooser->findData(m_shownId));

    const Tileset* tileset = current();
    m_missingFile = tileset ? missingFileOf(*tileset, *document()->art()) : std::nullopt;
    if (m_missingFile) {
        m_missingNote->setText(tr("%1 is missing. Its tiles keep their places in the scene.")
                                   .arg(QFileInfo(m_missingFile->path).fileName()));
        m_missingNote->setToolTip(plainTip(m_missingFile->path));
    }
    m_empty->setVisible(!tileset);
    m_missing->setVisible(m_missingFile.has_value());
    m_palette->setVisible(tileset && !tileset->missing);
    m_newPictures->lookAgain();
    offerBetterLayer();
    if (tileset) {
        m_palette->setGrid(document()->scene().grid);
        m_palette->setTileset(*tileset, document()->art());
        m_palette->setSelected(document()->selection().tileIds);
    }
}

void TilesetsPanel::inspect(int tilesetId)
{
    Selection next = document()->selection();
    next.subject = Selection::Subject::Tileset;
    if (std::exchange(next.tilesetId, tilesetId) != tilesetId)
        next.tileIds.clear();
    document()->select(next);
    emit dockWanted("dock.inspector");
}

void TilesetsPanel::removeCurrent()
{
    const int tilesetId = m_shownId;
    if (const int uses = static_cast<int>(countUses(document()->scene(), tilesetId))) {
        QMessageBox box(
            QMessageBox::Question, tr("Remove Tileset"),
            tr("“%1” is used in %n place(s), which will be emptied.", nullptr, uses).arg(tilesetTitle(*current())),
            QMessageBox::Cancel, this);
        box.setTextFormat(Qt::PlainText);
        const QPushButton* remove = box.addButton(tr("Remove"), QMessageBox::DestructiveRole);
        box.exec();
        if (box.clickedButton() != remove)
            return;
    }
    document()->edit(tr("Remove tileset"), [&](Scene& scene) { removeTileset(scene, tilesetId); });
}

} // namespace terrace
