#include "play/game.h"

#include "draw/coverage.h"
#include "draw/framing.h"
#include "draw/gather.h"
#include "draw/picking.h"
#include "edit/new_scene.h"
#include "edit/painting.h"
#include "model/diff.h"
#include "play/paths.h"

#include <utility>

namespace terrace {

namespace {

int countTextureChanges(const Scene& scene, std::span<const Sprite> sprites)
{
    int calls = 0;
    std::pair<TileRef, int> last{{}, std::numeric_limits<int>::max()};
    for (const Sprite& sprite : sprites) {
        const Tileset* tileset = scene.tileset(sprite.tile.tilesetId());
        const std::pair texture(tileset && tileset->isSheet() ? TileRef::of(tileset->id, 0) : sprite.tile.plain(),
                                tileset ? 0 : sprite.thing.layerId);
        calls += std::exchange(last, texture) != texture ? 1 : 0;
    }
    return calls;
}

void dim(Sprite& sprite, double share)
{
    sprite.opacity = static_cast<std::uint8_t>(sprite.opacity * share);
}

} // namespace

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
    m_coverFades.clear();
}

std::shared_ptr<CharacterArt> Game::artOf(const Character& character)
{
    std::shared_ptr<CharacterArt>& art = m_art[{character.name, character.sheet.path}];
    if (!art || art->character() != character)
        art = std::make_shared<CharacterArt>(character, *m_source->art());
    return art;
}

void Game::castActors(const Footing& playerStart)
{
    const int crowd = static_cast<int>(m_walkers.size() - m_castSize);
    m_walkers = {Walker(artOf(playerCharacter(*m_source)), playerStart, 0)};
    m_party.clear();
    bool hasPlayer = false;
    for (const Stage::PlacedProp& actor : actorsOf(stage())) {
        const ActorSpec& spec = actor.entry->prop->actor;
        if (spec.role == ActorRole::Player && !std::exchange(hasPlayer, true)) {
            m_walkers.front().face(spec.degrees);
            continue;
        }
        if (spec.role != ActorRole::Extra)
            m_party.push_back(m_walkers.size());
        const Patrol patrol(ways(), actor);
        Walker& walker = m_walkers.emplace_back(artOf(*stage().scene().character(spec.character)), footingOf(actor),
                                                actor.entry->prop->id);
        walker.face(spec.degrees);
        walker.play(clipOf(spec, patrol));
        walker.patrol(patrol);
    }
    m_castSize = m_walkers.size();
    setCrowd(crowd);
}

void Game::setCrowd(int count)
{
    const std::size_t wanted = m_castSize + std::clamp(count, 0, largestCrowd);
    m_walkers.erase(m_walkers.begin() + static_cast<std::ptrdiff_t>(std::min(wanted, m_walkers.size())),
                    m_walkers.end());
    const std::vector<Character> figures =
        settings().characters->empty() ? builtInCharacters(figureScale(settings())) : *settings().characters;
    const Vec2 stride = strideOf(stage().scene().grid);
    const Rect area = m_scenery->area().intersected(
        Rect::at(rounded(player().footing().foot - stride * 40.0), rounded(stride * 80.0)));
    while (m_walkers.size() < wanted) {
        const auto seed = static_cast<std::uint32_t>(m_walkers.size());
        Footing start = player().footing();
        for (int tried = 0; tried < 20; ++tried) {
            const Vec2 foot =
                Vec2(area.topLeft()) + Vec2(chanceAt({tried, 2}, seed), chanceAt({tried, 3}, seed)) * Vec2(area.size());
            if (const std::optional<double> floor = ways().stepTo(foot, ways().cellFloor(foot))) {
                start = {foot, *floor};
                break;
            }
        }
        const Vec2 step = rotated({0.25, 0}, 45 * floorToInt(chanceAt({0, 4}, seed) * 8)) * stride;
        Vec2 end = start.foot;
        for (int taken = 0; taken < 20 && ways().stepTo(end + step, start.elevation) == start.elevation; ++taken)
            end += step;
        const Patrol patrol(ways(), std::array{start.foot, end}, start.elevation, 0.6 + chanceAt({0, 5}, seed));
        Walker& walker = m_walkers.emplace_back(artOf(figures[seed % figures.size()]), start, seed);
        walker.play(clipOf({}, patrol));
        walker.patrol(patrol, 60 * chanceAt({0, 6}, seed));
    }
    resetSorter();
}

void Game::resetSorter()
{
    m_sorter = MotionSorter(settings().motion, limitsOf(OrderRange::Unlimited));
    for (const Piece& piece : m_scenery->pieces())
        m_sorter.add(MotionSorter::Kind::Static, piece.depth, piece.part);
    for (Walker& walker : m_walkers) {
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
    comparable.explored = before.explored;
    if (!m_world && !diff(before, comparable).isEmpty()) {
        takeScenery(std::make_unique<Scenery>(stage, artFrame(*stage)));
        castActors(Footing(player().footing()));
    } else if (before.motion != stage->scene().motion) {
        resetSorter();
    }
    if (before.sight.solidsBlock != settings().sight.solidsBlock)
        m_explorer.setStage(m_scenery->sharedStage(), settings().sight.solidsBlock);
}

void Game::walkTo(Vec2 pixel)
{
    const Covers& covers = m_scenery->covers();
    const std::vector<int> faded = covers.over(player().footing());
    const auto isFaded = [&](const Thing& thing) { return std::ranges::binary_search(faded, covers.coverOf(thing)); };
    m_walkers.front().setPath(findPath(ways(), player().footing(), ways().floorSeenAt(pixel, isFaded)));
}

void Game::movePlayer(double seconds)
{
    Walker& walker = m_walkers.front();
    const double cells = settings().walk.speed * seconds;
    walker.play(m_direction != Vec2(0) || !walker.path().empty() ? "walk" : "idle");
    if (m_direction != Vec2(0))
        walker.steer(ways(), m_direction, cells);
    walker.followPath(ways(), cells);
}

void Game::stream(const Rect& view, Vec2 velocity)
{
    if (!m_world->update(view, player().footing().foot, velocity, settings().stream))
        return;
    takeScenery(std::make_unique<Scenery>(m_world->stage(), m_world->drawnArea(), m_world->walkedArea()));
    m_fades.clear();
    resetSorter();
}

void Game::look()
{
    const SightSettings& sight = settings().sight;
    const Grid& grid = stage().scene().grid;
    std::vector<Viewer> viewers;
    if (sight.viewer != ViewerKind::Mouse)
        viewers.push_back({grid.cellAt(player().footing().foot), sight.radius});
    else if (m_mouse)
        viewers.push_back({grid.cellAt(groundSeenAt(stage(), *m_mouse)), sight.radius});
    for (const std::size_t member : sight.viewer == ViewerKind::Party ? m_party : std::vector<std::size_t>())
        viewers.push_back({grid.cellAt(m_walkers[member].footing().foot), sight.radius});
    m_explorer.look(viewers, sight.eyeHeight);
}

void Game::advance(double seconds, const Rect& view)
{
    const Vec2 before = player().footing().foot;
    m_seconds += seconds;
    if (seconds > 0)
        movePlayer(seconds);
    if (m_world)
        stream(view, seconds > 0 ? (player().footing().foot - before) / seconds : Vec2(0));
    int id = static_cast<int>(m_scenery->pieces().size());
    for (Walker& walker : m_walkers) {
        walker.advance(m_seconds, seconds);
        m_sorter.move(id++, m_scenery->walkerRule().at(walker.footing().foot), {});
    }
    const int dirty = m_sorter.dirtyCount();
    m_sorter.settle();
    m_resorted = dirty - m_sorter.dirtyCount();
    look();
    fadeCovers(seconds);
}

void Game::fadeCovers(double seconds)
{
    const std::vector<int> faded = m_scenery->covers().over(player().footing());
    const double change = m_coverFades.empty() ? 1 : seconds / Covers::fadeSeconds;
    m_coverFades.resize(m_scenery->covers().list().size());
    for (int cover = 0; double& fade : m_coverFades)
        fade = std::clamp(fade + (std::ranges::binary_search(faded, cover++) ? change : -change), 0.0, 1.0);
}

double Game::opacityOfCover(int cover) const
{
    return cover >= 0 && cover < std::ssize(m_coverFades) ? std::lerp(1.0, Covers::fadedOpacity, m_coverFades[cover])
                                                          : 1;
}

void Game::fadeHiders(std::span<Sprite> sorted, std::size_t player)
{
    constexpr int fadeSteps = 6;
    constexpr int hidingAlpha = 104;
    constexpr int tolerated = 24; // Pixels: a tuft of grass hides nobody.
    std::map<Thing, int> hidden;
    for (std::size_t i = player + 1; i < sorted.size(); ++i) {
        if (sorted[i].drawable >= 0 && sorted[i].rect().intersects(sorted[player].rect()))
            findSharedPixel(sorted[i], sorted[player], Rect::everything(), hidingAlpha,
                            [&](int, int) { return ++hidden[sorted[i].thing] > tolerated; });
    }
    for (const auto& [thing, pixels] : hidden) {
        if (pixels > tolerated)
            m_fades[thing] = std::min(m_fades[thing] + 2, fadeSteps + 1);
    }
    for (const Thing& floor : ways().carriersOf(m_walkers.front().footing()))
        m_fades.erase(floor);
    std::erase_if(m_fades, [](const auto& fade) { return fade.second <= 1; });
    for (auto& [thing, fade] : m_fades)
        --fade;
    for (Sprite& sprite : m_fades.empty() ? std::span<Sprite>() : sorted) {
        if (const auto fade = m_fades.find(sprite.thing); fade != m_fades.end())
            dim(sprite, 1 - 0.6 * fade->second / fadeSteps);
    }
}

Game::Frame Game::frame(const Rect& area, const Slides& slides)
{
    m_slid = slides.empty() ? nullptr : std::make_shared<const Stage>(stage().scene(), stage().art(), &stage(), slides);
    DrawList list = gather(m_slid ? *m_slid : stage(), area, {.time = std::llround(m_seconds * 1000)});
    std::map<Thing, Sprite> animated;
    for (const Sprite& sprite : list.sorted()) {
        if (!sprite.animated)
            continue;
        Sprite& resting = animated[sprite.thing] = sprite;
        if (const auto slide = slides.find(sprite.thing.layerId); slide != slides.end())
            resting.at -= rounded(slide->second);
    }

    std::vector<std::pair<int, Sprite>> byOrder;
    const auto addPiece = [&](int piece, Point slide) {
        std::optional<Sprite> sprite = m_scenery->spriteOf(piece);
        if (!sprite->cut && sprite->animated && animated.contains(sprite->thing))
            sprite = m_scenery->frameOf(piece, animated[sprite->thing], list);
        if (!sprite)
            return;
        sprite->at += slide;
        dim(*sprite, opacityOfCover(m_scenery->covers().coverOf(sprite->thing)));
        byOrder.emplace_back(m_sorter.orderOf(piece), *sprite);
    };
    m_scenery->index().forEachIn(area, [&](int piece) {
        if (!slides.contains(m_scenery->spriteOf(piece).thing.layerId))
            addPiece(piece, {0, 0});
    });
    for (const auto& slide : slides) {
        m_scenery->index().forEachIn(area.translated(-rounded(slide.second)), [&](int piece) {
            if (m_scenery->spriteOf(piece).thing.layerId == slide.first)
                addPiece(piece, rounded(slide.second));
        });
    }
    const int playerId = static_cast<int>(m_scenery->pieces().size());
    std::map<const CharacterArt*, int> sheets;
    for (int id = playerId - 1; const Walker& walker : m_walkers) {
        ++id;
        Sprite sprite = walker.sprite();
        if (!sprite.picture || !sprite.rect().intersects(area))
            continue;
        for (const int cover : id == playerId ? std::vector<int>() : m_scenery->covers().under(walker.footing()))
            sprite.opacity = std::min(sprite.opacity, static_cast<std::uint8_t>(255 * opacityOfCover(cover)));
        // A walker is on no layer; a negative one stands for its sheet.
        sprite.thing = {-sheets.try_emplace(&walker.art(), static_cast<int>(sheets.size()) + 1).first->second,
                        playerId - id - 1};
        byOrder.emplace_back(m_sorter.orderOf(id), sprite);
    }
    std::ranges::sort(byOrder, {}, &std::pair<int, Sprite>::first);

    const std::vector<Sprite> overlays(list.sprites.begin() + static_cast<std::ptrdiff_t>(list.sortedEnd),
                                       list.sprites.end());
    list.sprites.resize(list.sortedBegin);
    for (const auto& [order, sprite] : byOrder)
        list.sprites.push_back(sprite);
    list.sortedEnd = list.sprites.size();
    const auto player = std::ranges::find(byOrder, m_sorter.orderOf(playerId), &std::pair<int, Sprite>::first);
    fadeHiders(std::span(list.sprites).subspan(list.sortedBegin), player - byOrder.begin());
    list.sprites.insert(list.sprites.end(), overlays.begin(), overlays.end());
    const int drawCalls = countTextureChanges(stage().scene(), list.sprites);
    return {std::move(list), drawCalls};
}

} // namespace terrace
