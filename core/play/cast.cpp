#include "play/cast.h"

#include "edit/new_scene.h"
#include "edit/painting.h"
#include "play/paths.h"

#include <utility>

namespace terrace {

std::shared_ptr<CharacterArt> Cast::artOf(const Character& character, const Stage& source)
{
    std::shared_ptr<CharacterArt>& art = m_art[{character.name, character.sheet.path}];
    if (!art || art->character() != character)
        art = std::make_shared<CharacterArt>(character, *source.art());
    return art;
}

void Cast::place(const Stage& source, const Scenery& scenery, const Footing& playerStart)
{
    const Walkways& ways = scenery.ways();
    const int crowd = static_cast<int>(m_walkers.size() - m_firstOfCrowd);
    m_walkers = {Walker(artOf(playerCharacter(source), source), playerStart, 0)};
    m_party.clear();
    m_sight = {std::nullopt};
    bool hasPlayer = false;
    for (const Stage::PlacedProp& actor : actorsOf(scenery.stage())) {
        const ActorSpec& spec = actor.entry->prop->actor;
        if (spec.role == ActorRole::Player && !std::exchange(hasPlayer, true)) {
            m_walkers.front().face(spec.degrees);
            m_sight.front() = spec.sightRadius;
            continue;
        }
        if (spec.role != ActorRole::Extra)
            m_party.push_back(m_walkers.size());
        m_sight.push_back(spec.sightRadius);
        const Patrol patrol(ways, actor);
        Walker& walker = m_walkers.emplace_back(artOf(*scenery.stage().scene().character(spec.character), source),
                                                footingOf(actor), actor.entry->prop->id);
        walker.face(spec.degrees);
        walker.play(clipOf(spec, patrol));
        walker.patrol(patrol);
    }
    m_firstOfCrowd = m_walkers.size();
    setCrowd(source, scenery, crowd);
}

void Cast::setCrowd(const Stage& source, const Scenery& scenery, int count)
{
    const Walkways& ways = scenery.ways();
    const Scene& settings = source.scene();
    const Footing player = m_walkers.front().footing();
    const std::size_t wanted = m_firstOfCrowd + std::clamp(count, 0, largestCrowd);
    m_walkers.erase(m_walkers.begin() + static_cast<std::ptrdiff_t>(std::min(wanted, m_walkers.size())),
                    m_walkers.end());
    const std::vector<Character> figures =
        settings.characters->empty() ? builtInCharacters(figureScale(settings)) : *settings.characters;
    const Vec2 stride = strideOf(ways.grid());
    const Rect area =
        scenery.area().intersected(Rect::at(rounded(player.foot - stride * 40.0), rounded(stride * 80.0)));
    while (m_walkers.size() < wanted) {
        const auto seed = static_cast<std::uint32_t>(m_walkers.size());
        Footing start = player;
        for (int tried = 0; tried < 20; ++tried) {
            const Vec2 foot =
                Vec2(area.topLeft()) + Vec2(chanceAt({tried, 2}, seed), chanceAt({tried, 3}, seed)) * Vec2(area.size());
            if (const std::optional<double> floor = ways.stepTo(foot, ways.cellFloor(foot))) {
                start = {foot, *floor};
                break;
            }
        }
        const Vec2 step = rotated({0.25, 0}, 45 * floorToInt(chanceAt({0, 4}, seed) * 8)) * stride;
        Vec2 end = start.foot;
        for (int taken = 0; taken < 20 && ways.stepTo(end + step, start.elevation) == start.elevation; ++taken)
            end += step;
        const Patrol patrol(ways, std::array{start.foot, end}, start.elevation, 0.6 + chanceAt({0, 5}, seed));
        Walker& walker = m_walkers.emplace_back(artOf(figures[seed % figures.size()], source), start, seed);
        walker.play(clipOf({}, patrol));
        walker.patrol(patrol, 60 * chanceAt({0, 6}, seed));
    }
}

} // namespace terrace
