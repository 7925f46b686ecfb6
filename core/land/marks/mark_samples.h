#pragma once

#include "land/marks/cell_art.h"
#include "land/marks/clusters.h"

namespace terrace {

/// One way to look at the art around each mark: a row for each slot of each tile in turn.
struct MarkSamples {
    Features rows{};
    std::vector<bool> isClear{}; ///< Nothing is drawn there, which is a terrain of its own.
};

/// By colour and grain, by the share of each colour, and by where colours lie. `places` has the pixels to look at for
/// each slot, which are moved down by `shift`.
std::vector<MarkSamples> sampleMarks(std::span<const CellArt> tiles, std::span<const std::vector<Vec2>> places,
                                     double shift);

} // namespace terrace
