#include "play/walker.h"

#include "edit/painting.h"
#include "play/paths.h"

namespace terrace {
namespace {

/// How many cells to its right a walker who is stopped finds a way on, such as a door; 0 if there is none close by.
double openingBeside(const Walkways& ways, const Footing& walker, double degrees)
{
    const auto isFree = [&](double ahead, double aside) {
        return ways.stepTo(walker.foot + rotated({ahead, aside}, degrees) * strideOf(ways.grid()), walker.elevation)
            .has_value();
    };
    for (int twentieths = 1; twentieths <= 7; ++twentieths) {
        for (const double aside : {twentieths / 20.0, -twentieths / 20.0}) {
            if (isFree(0, aside) && isFree(0.15, aside) && isFree(0.3, aside))
                return aside;
        }
    }
    return 0;
}

} // namespace

Walker::Walker(std::shared_ptr<CharacterArt> art, const Footing& start, std::uint32_t seed)
    : m_art(std::move(art))
    , m_footing(start)
    , m_clip(m_art->character().clip("idle"))
    , m_seed(seed)
{
}

void Walker::play(std::string_view clipName)
{
    if (Clip clip = m_art->character().clip(clipName); clip != m_clip) {
        m_clip = std::move(clip);
        m_clipTime = 0;
        m_rounds = 0;
    }
}

void Walker::patrol(Patrol patrol, double headStart)
{
    m_patrol = std::move(patrol);
    m_headStart = headStart;
    m_clipTime = chanceAt({}, m_seed) * m_clip.count * m_clip.seconds;
}

void Walker::steer(const Walkways& ways, Vec2 direction, double cells)
{
    constexpr double usualStep = 0.1;
    const Vec2 stride = strideOf(ways.grid());
    m_path.clear();
    m_degrees = headingOf(ways.grid(), direction * stride);
    const int steps = ceilToInt(cells / usualStep);
    for (int step = 0; step < steps; ++step) {
        const auto go = [&](double turn, double distance) {
            const Vec2 foot = m_footing.foot + rotated({distance, 0}, m_degrees + turn) * stride;
            const std::optional<double> floor = ways.stepTo(foot, m_footing.elevation);
            m_footing = floor ? Footing{foot, *floor} : m_footing;
            return floor.has_value();
        };
        const double length = cells / steps;
        if (go(0, length) || go(45, length * 0.7) || go(-45, length * 0.7))
            continue;
        if (const double aside = openingBeside(ways, m_footing, m_degrees); aside != 0)
            go(90, std::clamp(aside, -length, length));
    }
}

void Walker::followPath(const Walkways& ways, double cells)
{
    while (cells > 0 && !m_path.empty()) {
        const Footing next = m_path.front();
        const double away = walkingDistance(ways.grid(), m_footing.foot, next.foot);
        m_degrees = away > 0 ? headingOf(ways.grid(), next.foot - m_footing.foot) : m_degrees;
        if (away > cells) {
            m_footing.foot += (next.foot - m_footing.foot) * (cells / away);
            const double between = std::lerp(m_footing.elevation, next.elevation, cells / away);
            m_footing.elevation = ways.stepTo(m_footing.foot, between).value_or(between);
            return;
        }
        m_footing = next;
        m_path.pop_front();
        cells -= away;
    }
}

void Walker::advance(double now, double passed)
{
    if (m_patrol) {
        const Patrol::Pose pose = m_patrol->poseAt(now + m_headStart);
        m_footing = pose.footing;
        m_degrees = pose.degrees.value_or(m_degrees);
    }
    m_clipTime += passed;
    const double pause = std::lerp(m_clip.shortestPause, m_clip.longestPause, chanceAt({m_rounds, 1}, m_seed));
    if (const double length = m_clip.count * m_clip.seconds + pause; m_clipTime >= length) {
        m_clipTime = std::fmod(m_clipTime, length);
        ++m_rounds;
    }
}

Sprite Walker::sprite() const
{
    const int frame = m_clip.first + std::min(floorToInt(m_clipTime / m_clip.seconds), m_clip.count - 1);
    const Look& look = m_art->look(m_art->character().nearestDirection(m_degrees), frame);
    return {look.picture.get(), rounded(m_footing.foot - Vec2(0, m_footing.elevation)) + look.corner};
}

} // namespace terrace
