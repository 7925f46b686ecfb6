#pragma once

#include "play/actors.h"

#include <list>

namespace terrace {

/// A character in play: where it is, what it does, and the frame that it shows.
class Walker {
public:
    /// `seed` decides its pauses.
    Walker(std::shared_ptr<CharacterArt> art, const Footing& start, std::uint32_t seed);

    const Footing& footing() const { return m_footing; }
    const CharacterArt& art() const { return *m_art; }
    void face(double degrees) { m_degrees = degrees; }
    void play(std::string_view clipName);
    /// `headStart` is in seconds.
    void patrol(Patrol patrol, double headStart = 0);

    /// Walks towards a side of the screen, slides along what is in the way, and sidesteps into a door. It drops its
    /// path.
    void steer(const Walkways& ways, Vec2 direction, double cells);
    void setPath(const std::vector<Footing>& path) { m_path.assign(path.begin(), path.end()); }
    const std::list<Footing>& path() const { return m_path; }
    void followPath(const Walkways& ways, double cells);

    /// Moves its clip on by `passed` seconds, and its patrol to the time `now`.
    void advance(double now, double passed);
    /// Its picture is null where its frame is blank.
    Sprite sprite() const;

private:
    std::shared_ptr<CharacterArt> m_art;
    Footing m_footing;
    double m_degrees = 90;
    Clip m_clip;
    double m_clipTime = 0;
    std::uint32_t m_seed;
    int m_rounds = 0;
    std::optional<Patrol> m_patrol;
    double m_headStart = 0;
    std::list<Footing> m_path;
};

} // namespace terrace
