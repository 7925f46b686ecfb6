#pragma once

#include "art/art_library.h"
#include "edit/cell_sets.h"
#include "land/automap/rule_map.h"

namespace terrace {

struct AutomapJob {
    CellSet cells{}; ///< Rules are tried where they touch these; with none, everywhere.
    /// If it lists any, a rule map is skipped unless it reads one of these layers, or one that an earlier map wrote.
    std::vector<std::string> changedLayers{};
    std::uint32_t seed = 0;
};

/// Applies the rule maps in turn. Layers and tilesets that their output needs are added. Throws std::length_error if
/// the cells lie in a block of more than `limits::mapCells`, and may throw Cancelled.
void automap(Scene& scene, std::span<const RuleMap> ruleMaps, const AutomapJob& job, const ArtLibrary& art);

/// The job for what was drawn since `before`; it has no `changedLayers` if nothing was.
AutomapJob jobOfDrawing(const Scene& scene, const Scene& before);

} // namespace terrace
