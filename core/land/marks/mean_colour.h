#pragma once

#include "land/marks/cell_art.h"

namespace terrace {

/// Of the pixels that are added, each by its opacity.
class MeanColour {
public:
    void add(const CellArt& tile, std::span<const Vec2> pixels, double shift = 0);
    Colour colour() const;

private:
    std::array<double, 4> m_sums{};
};

/// The differences of red, green and blue, added up.
int colourDistance(Colour a, Colour b);

/// What ground of this colour is likely to be, for translation in the context "Fields".
const char* groundNameOf(Colour colour);

} // namespace terrace
