#pragma once

#include "play/walkways.h"

namespace terrace {

/// A walker who is alone with one solid, by the rules of a scene. The parts lie on their picture's ground, as in
/// edit/parts.h, and all pixels are that picture's.
class TrialWalker {
public:
    /// It starts in front of the parts, which are not empty.
    TrialWalker(const Scene& rules, const SolidParts& parts);
    TrialWalker(const TrialWalker&) = delete;
    TrialWalker& operator=(const TrialWalker&) = delete;

    /// The walker stays where it is if it can, and else steps aside.
    void setParts(const SolidParts& parts);
    const Footing& footing() const { return m_footing; }
    /// Where its foot is drawn.
    Vec2 position() const { return m_footing.foot - Vec2(0, m_footing.elevation); }

    /// Walks until its foot is over `foot`, sliding along what it meets. False if something stopped it short.
    bool walkTo(Vec2 foot);
    /// Puts it on the floor that is seen at a pixel, or near that.
    void putAt(Vec2 pixel);
    /// `figure`, with its top-left corner on `corner`, without the pixels that `art` hides.
    Picture seenBehind(const Picture& art, Picture figure, Point corner) const;

private:
    bool step(Vec2 cells);

    Scene m_scene;
    Projection m_projection;
    std::vector<Solid> m_solids;
    std::optional<Walkways> m_ways;
    Footing m_footing;
};

} // namespace terrace
