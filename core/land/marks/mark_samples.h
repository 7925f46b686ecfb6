#pragma once

#include "land/marks/cell_art.h"
#include "land/marks/clusters.h"

namespace terrace {

/// One way to look at the art around each mark: a row for each slot of each tile in turn.
struct MarkSamples {
    Features rows{};
    std::vector<bool> isClear{}; ///< Nothing is drawn there, which is a terrain of its own.
};

/// By colour and grain, and by the share of each colour, within `reach` of each place; see RegularCell.
std::vector<MarkSamples> sampleMarks(std::span<const CellArt> tiles, const RegularCell& cell,
                                     std::span<const Vec2> places, double reach, double shift);

} // namespace terrace
