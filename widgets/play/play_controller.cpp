#include "play/play_controller.h"

#include "canvas/canvas.h"
#include "edit/tilesets.h"
#include "formats/exploration_file.h"
#include "forms/background_job.h"
#include "images/bundled_land.h"
#include "play/characters_dialog.h"
#include "session/link_targets.h"

#include <QFileDialog>

namespace terrace {

namespace {

/// The scene's own tiles if some are named after the lands, and else the built-in ones.
Scene blankWorld(const Stage& stage)
{
    const Scene& source = stage.scene();
    Scene world{.grid = source.grid, .depth = source.depth, .walk = source.walk, .tilesets = source.tilesets};
    world.depth.order = Order::Exact;
    world.grid.endless = true;
    const LandPalette palette = paletteByNames(world);
    if (std::ranges::none_of(palette.tiles, &std::vector<TileRef>::empty)
        || std::ranges::all_of(palette.terrains, &TerrainRef::terrain))
        return world;
    world.tilesets.clear();
    world.grid.shape = world.grid.shape == GridShape::Orthogonal ? GridShape::Hexagonal : world.grid.shape;
    for (Tileset& tileset : bundledLandArt(world.grid, *stage.art()))
        addTileset(world, std::move(tileset));
    return world;
}

QString explorationFilter()
{
    return PlayController::tr("Explored cells") + " (*.json)";
}

} // namespace

PlayController::PlayController(std::function<Canvas*()> current, QObject* parent, ShowMap showMap)
    : QObject(parent)
    , m_current(std::move(current))
    , m_showMap(std::move(showMap))
{
}

void PlayController::start(bool endless, int arrivalId)
{
    stop();
    Canvas& canvas = *m_current();
    std::unique_ptr<Game> game;
    const auto work = [&, stage = canvas.document().stage()](Progress& progress) {
        game = std::make_unique<Game>(
            stage,
            endless ? std::make_unique<WorldStream>(blankWorld(*stage), stage->art(), stage->scene().stream.seed)
                    : nullptr);
        game->arriveAt(arrivalId);
        progress.report(1);
    };
    if (!runJob(&canvas, {tr("Getting ready to play…"), tr("The scene can't be played."), work}))
        return;
    m_options.paused = false;
    m_view = new PlayView(canvas, std::move(game), m_options);
    connect(m_view, &PlayView::stopRequested, this, &PlayController::stop, Qt::QueuedConnection);
    connect(m_view, &PlayView::exitReached, this, &PlayController::passDoor, Qt::QueuedConnection);
    const auto worldOf = [&document = canvas.document()] {
        return std::pair(document.committed().stream.seed, document.committed().walk.stepHeight);
    };
    const auto restartIfChanged = [this, worldOf, made = worldOf()] {
        if (worldOf() != made)
            QMetaObject::invokeMethod(
                this, [this] { m_view ? start(true) : void(); }, Qt::QueuedConnection);
    };
    if (endless)
        connect(&canvas.document(), &Document::historyChanged, m_view, restartIfChanged);
    emit changed();
}

void PlayController::passDoor(const Reference& target)
{
    if (!m_view)
        return;
    const QString path = QString::fromStdString(target.map);
    if (path.isEmpty() || !m_showMap || !QFileInfo::exists(path))
        return m_view->say(tr("This door's target is missing. See Problems."));
    const double zoom = m_view->zoom();
    stop();
    if (!m_showMap(path))
        return;
    start(false, target.propId);
    if (!m_view)
        return;
    m_view->setZoom(zoom);
    m_view->followPlayer();
    m_view->say(m_current()->document().scene().prop(target.propId)
                    ? mapTitle(path)
                    : tr("The door's target is missing from %1, so you begin at its start.").arg(mapTitle(path)));
}

void PlayController::stop()
{
    if (!m_view)
        return;
    delete m_view;
    if (Canvas* canvas = m_current()) {
        canvas->setFocus();
        emit canvas->zoomChanged(canvas->zoom());
    }
    emit changed();
}

QString PlayController::needsGame() const
{
    return m_view ? QString() : tr("Press Play first.");
}

ActionRow PlayController::toggle(ActionRow row, bool& option)
{
    row.run = [&option] { option = !option; };
    row.checked = [&option] { return option; };
    return row;
}

ActionRows PlayController::runningActions()
{
    const auto needsScene = [this] { return m_current() ? QString() : tr("Open a scene first."); };
    const auto playing = [this] { return needsGame(); };
    const auto step = [this] {
        m_options.paused = true;
        m_view->step();
    };
    return {
        {"play", tr("&Play"), "play", "F5", tr("Walk about in the scene. Playing changes nothing, and Esc stops."),
         [this] { m_view ? stop() : start(false); }, needsScene, [this] { return !m_view.isNull(); }},
        {"play.endless", tr("&Endless World"), "generate", "Shift+F5",
         tr("Walk in generated land that streams in around you."), [this] { start(true); }, needsScene},
        {},
        toggle({"play.pause", tr("Pa&use"), "pause", "F6", {}, {}, playing}, m_options.paused),
        {"play.step", tr("S&tep"), "step", "F7", tr("Pause, and move on by one frame."), step, playing},
        toggle({"play.slow", tr("Slow &Motion"), nullptr, "F8", tr("A fifth of the speed.")}, m_options.slowMotion),
        toggle({"play.pan", tr("Camera Pa&ns by Itself"), nullptr, "F9", tr("Instead of following the player.")},
               m_options.cameraPans),
        {},
        {"play.characters", tr("&Characters…"), "actor", "", tr("Set up the sprite sheets of actors."),
         [this] { editCharacters(m_current()->document(), m_current()); }, needsScene},
    };
}

ActionRows PlayController::lookActions()
{
    return {toggle({"play.mask", tr("Show &Raw Mask"), nullptr, "",
                    tr("Black is unexplored, grey remembered, and white in sight.")},
                   m_options.looks.rawMask),
            toggle({"play.outlines", tr("Show Explored &Outlines"), nullptr, "",
                    tr("Draws a line round what has been seen.")},
                   m_options.looks.exploredOutlines),
            toggle({"play.tiers", tr("Show Chunk T&iers"), nullptr, "", tr("A map of the endless world's chunks.")},
                   m_options.looks.tiers)};
}

ActionRows PlayController::explorationActions()
{
    const auto playing = [this] { return needsGame(); };
    const auto keep = [this] {
        m_current()->document().edit(tr("Set explored cells"), [&](Scene& scene) {
            scene.explored = {};
            for (const Cell cell : cellsIn(m_view->game().explorer().explored().masks()))
                scene.explored.set(cell, scene.grid.contains(cell) ? 1 : 0);
        });
    };
    const auto clear = [this] {
        m_current()->document().edit(tr("Set explored cells"), [](Scene& scene) { scene.explored = {}; });
    };
    return {
        {"explored.save", tr("Save…"), nullptr, "", tr("Write the explored cells to a file."), [this] { saveMasks(); },
         playing},
        {"explored.load", tr("Load…"), nullptr, "", tr("Replace the explored cells with those of a file."),
         [this] { loadMasks(false); }, playing},
        {"explored.merge", tr("Merge…"), nullptr, "", tr("Add the explored cells of a file."),
         [this] { loadMasks(true); }, playing},
        {"explored.forget", tr("Forget"), nullptr, "", tr("Cover again all that is out of sight."),
         [this] { m_view->game().explorer().forget(); }, playing},
        {},
        {"explored.keep", tr("Start the Scene Like This"), nullptr, "",
         tr("The scene will begin with these cells explored."), keep,
         [this] {
             return m_view && m_view->game().world() ? tr("The endless world is no part of the scene.") : needsGame();
         }},
        {"explored.clear",
         tr("Start the Scene Unexplored"),
         nullptr,
         "",
         {},
         clear,
         [this] {
             return m_current() && !m_current()->document().scene().explored.isEmpty() ? QString()
                                                                                       : tr("It does already.");
         }},
    };
}

void PlayController::saveMasks()
{
    const ChunkMasks masks = m_view->game().explorer().explored().masks();
    const QString path =
        QFileDialog::getSaveFileName(m_view, tr("Save Explored Cells"), "explored.json", explorationFilter());
    const QString name = QFileInfo(path).fileName();
    if (!path.isEmpty())
        runJob(m_view, {tr("Saving %1…").arg(name), tr("Saving %1 failed.").arg(name), [&](Progress&) {
                            saveExploration(masks, path);
                        }});
}

void PlayController::loadMasks(bool merge)
{
    const QString path = QFileDialog::getOpenFileName(m_view, tr("Open Explored Cells"), {}, explorationFilter());
    const QString name = QFileInfo(path).fileName();
    ChunkMasks masks;
    if (path.isEmpty()
        || !runJob(m_view, {tr("Opening %1…").arg(name), tr("%1 was not opened.").arg(name), [&](Progress&) {
                                masks = loadExploration(path);
                            }}))
        return;
    if (!merge)
        m_view->game().explorer().forget();
    m_view->game().explorer().explored().merge(masks);
}

} // namespace terrace
