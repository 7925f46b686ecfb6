#include "analysis/checks/checks.h"

#include <array>

namespace terrace {

Check checkMissingArt, checkMissingFiles, checkReferences, checkValueRanges, checkOnlyOnes, checkFloors,
    checkIntersections, checkTransitions, checkOrders, checkTranslucentArt, checkBlockingLayers, checkWrongPairs,
    checkTies, checkRoutes, checkReach, checkDerivedLayers, checkInterleavedLayers;

std::span<Check* const> checks()
{
    static constexpr std::array table{
        &checkMissingArt,     &checkMissingFiles,  &checkReferences,  &checkValueRanges, &checkOnlyOnes,
        &checkFloors,         &checkIntersections, &checkTransitions, &checkOrders,      &checkTranslucentArt,
        &checkBlockingLayers, &checkWrongPairs,    &checkTies,        &checkRoutes,      &checkInterleavedLayers,
        &checkReach,          &checkDerivedLayers,
    };
    return table;
}

} // namespace terrace
