#include "play/game.h"

#include "draw/draw_calls.h"
#include "draw/framing.h"
#include "draw/gather.h"
#include "draw/picking.h"
#include "model/diff.h"
#include "play/paths.h"
#include "play/sorted_frame.h"

namespace terrace {

Game::Game(const std::shared_ptr<const Stage>& stage, std::unique_ptr<WorldStream> world)
    : m_source(stage)
    , m_world(std::move(world))
    , m_explorer(m_world ? m_world->stage()->scene() : stage->scene())
{
    if (!m_world) {
        takeScenery(std::make_unique<Scenery>(stage, artFrame(*stage)));
        castActors(startOf(*stage, ways()));
        return;
    }
    const Vec2 landing = m_world->stage()->scene().grid.cellCentre(m_world->landing());
    for (int round = 0; round < 2; ++round) {
        m_world->waitForChunks();
        m_world->update(Rect::at(rounded(landing), {1, 1}), landing, {0, 0}, {.ring = 1});
    }
    takeScenery(std::make_unique<Scenery>(m_world->stage(), m_world->drawnArea(), m_world->walkedArea()));
    castActors(ways().freeSpotNear(landing));
}

void Game::takeScenery(std::unique_ptr<Scenery> scenery)
{
    m_scenery = std::move(scenery);
    m_explorer.setStage(m_scenery->sharedStage(), settings().sight.solidsBlock);
    m_fading.forgetCovers();
}

void Game::castActors(const Footing& playerStart)
{
    m_cast.place(*m_source, *m_scenery, playerStart);
    m_doors.reset(doorsOf(stage(), ways()), playerStart);
    resetSorter();
}

bool Game::arriveAt(int propId)
{
    if (!stage().prop(propId))
        return false;
    castActors(arrivalAt(stage(), ways(), propId));
    return true;
}

void Game::setCrowd(int count)
{
    m_cast.setCrowd(*m_source, *m_scenery, count);
    resetSorter();
}

void Game::resetSorter()
{
    m_sorter = MotionSorter(settings().motion, limitsOf(OrderRange::Unlimited));
    for (const Piece& piece : m_scenery->pieces())
        m_sorter.add(MotionSorter::Kind::Static, piece.depth, piece.part);
    for (Walker& walker : m_cast.walkers()) {
        walker.advance(m_seconds, 0);
        m_sorter.add(MotionSorter::Kind::Dynamic, m_scenery->walkerRule().at(walker.footing().foot), {});
    }
    m_sorter.settle();
}

void Game::follow(const std::shared_ptr<const Stage>& stage)
{
    const Scene before = settings();
    m_source = stage;
    // Sight, fog and streaming are read afresh in each frame.
    Scene comparable = stage->scene();
    comparable.sight = before.sight;
    comparable.stream = before.stream;
    comparable.motion = before.motion;
    comparable.walk.speed = before.walk.speed;
    comparable.walk.movement = before.walk.movement;
    comparable.explored = before.explored;
    if (!m_world && !diff(before, comparable).isEmpty())
        m_recutter.request(stage);
    if (before.motion != stage->scene().motion)
        resetSorter();
    if (before.sight.solidsBlock != settings().sight.solidsBlock)
        m_explorer.setStage(m_scenery->sharedStage(), settings().sight.solidsBlock);
}

void Game::takeRecut()
{
    if (std::unique_ptr<Scenery> scenery = m_recutter.take()) {
        takeScenery(std::move(scenery));
        castActors(Footing(player().footing()));
    }
}

void Game::catchUp()
{
    while (m_recutter.wait())
        takeRecut();
}

void Game::walkTo(Vec2 pixel)
{
    const Covers& covers = m_scenery->covers();
    const std::vector<int> faded = covers.over(player().footing());
    const auto isFaded = [&](const Thing& thing) { return std::ranges::binary_search(faded, covers.coverOf(thing)); };
    Footing goal = ways().floorSeenAt(pixel, isFaded);
    // A click on a door's picture means the door, not the ground behind it.
    const std::vector<Thing> seen = m_doors.doors().empty() ? std::vector<Thing>() : thingsAt(stage(), pixel);
    const bool meansDoor = !seen.empty() && std::ranges::count(m_doors.doors(), seen.front().propId, &Door::propId) > 0;
    if (meansDoor)
        goal = arrivalAt(stage(), ways(), seen.front().propId);
    std::vector<Footing> path = findPath(ways(), player().footing(), goal);
    // A path ends only near its goal, which may be just short of the door.
    const Footing& end = path.empty() ? player().footing() : path.back();
    if (meansDoor && walkingDistance(ways().grid(), end.foot, goal.foot) < 0.4
        && ways().stepTo(goal.foot, end.elevation))
        path.push_back(goal);
    m_cast.walkers().front().setPath(path);
}

void Game::movePlayer(double seconds)
{
    Walker& walker = m_cast.walkers().front();
    const double cells = settings().walk.speed * seconds;
    walker.play(m_direction != Vec2(0) || !walker.path().empty() ? "walk" : "idle");
    if (m_direction != Vec2(0))
        walker.steer(ways(), m_direction, cells);
    walker.followPath(ways(), cells);
    if (const Door* door = m_doors.follow(walker.footing())) {
        const Reference target = door->target;
        if (!target.map.empty() || !arriveAt(target.propId))
            m_exit = target;
    }
}

void Game::stream(const Rect& view, Vec2 velocity)
{
    if (!m_world->update(view, player().footing().foot, velocity, settings().stream))
        return;
    takeScenery(std::make_unique<Scenery>(m_world->stage(), m_world->drawnArea(), m_world->walkedArea()));
    m_fading.forgetHiders();
    resetSorter();
}

void Game::look()
{
    const SightSettings& sight = settings().sight;
    const Grid& grid = stage().scene().grid;
    std::vector<Viewer> viewers;
    if (sight.viewer != ViewerKind::Mouse)
        viewers.push_back({grid.cellAt(player().footing().foot), m_cast.sightOf(0).value_or(sight.radius)});
    else if (m_mouse)
        viewers.push_back({grid.cellAt(groundSeenAt(stage(), *m_mouse)), sight.radius});
    for (const std::size_t member : sight.viewer == ViewerKind::Party ? m_cast.party() : std::vector<std::size_t>())
        viewers.push_back(
            {grid.cellAt(walkers()[member].footing().foot), m_cast.sightOf(member).value_or(sight.radius)});
    m_explorer.look(viewers, sight.eyeHeight);
}

void Game::advance(double seconds, const Rect& view)
{
    takeRecut();
    const Vec2 before = player().footing().foot;
    m_seconds += seconds;
    if (seconds > 0)
        movePlayer(seconds);
    if (m_world)
        stream(view, seconds > 0 ? (player().footing().foot - before) / seconds : Vec2(0));
    int id = static_cast<int>(m_scenery->pieces().size());
    for (Walker& walker : m_cast.walkers()) {
        walker.advance(m_seconds, seconds);
        m_sorter.move(id++, m_scenery->walkerRule().at(walker.footing().foot), {});
    }
    const int dirty = m_sorter.dirtyCount();
    m_sorter.settle();
    m_resorted = dirty - m_sorter.dirtyCount();
    look();
    m_fading.advance(m_scenery->covers(), player().footing(), seconds);
}

Game::Frame Game::frame(const Rect& area, const Slides& slides)
{
    m_slid = slides.empty() ? nullptr : std::make_shared<const Stage>(stage().scene(), stage().art(), &stage(), slides);
    DrawList list = gather(m_slid ? *m_slid : stage(), area, {.time = std::llround(m_seconds * 1000)});
    sortInWalkers(list, area, slides, {*m_scenery, walkers(), m_sorter, m_fading});
    const int drawCalls = countDrawCalls(stage().scene(), list);
    return {std::move(list), drawCalls};
}

} // namespace terrace
