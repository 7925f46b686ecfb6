#pragma once

#include "play/covers.h"

namespace terrace {

/// Fades what hides the player: the roofs and storeys over it, and the things in front of it.
class Fading {
public:
    /// The next `advance` sets the covers at once.
    void forgetCovers() { m_covers.clear(); }
    void forgetHiders() { m_hiders.clear(); }

    void advance(const Covers& covers, const Footing& player, double seconds);
    /// The share of its opacity that a cover has now; 1 for -1.
    double opacityOfCover(int cover) const;
    /// Goes one step further with each frame. `player` is an index into `sorted`, and stands on `floors`.
    void fadeHiders(std::span<Sprite> sorted, std::size_t player, const std::vector<Thing>& floors);

private:
    std::map<Thing, int> m_hiders; ///< How far each thing that hides the player has faded.
    std::vector<double> m_covers; ///< From 0 to 1 for each cover; empty until they are first set.
};

/// Leaves it that share of its opacity.
void dim(Sprite& sprite, double share);

} // namespace terrace
