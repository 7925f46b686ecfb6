#include "analysis/checks/checks.h"

#include <array>

namespace terrace {

Check checkMissingArt, checkFloors, checkIntersections, checkTransitions, checkOrders, checkTranslucentArt,
    checkBlockingLayers, checkWrongPairs, checkTies, checkRoutes, checkInterleavedLayers;

std::span<Check* const> checks()
{
    static constexpr std::array table{
        &checkMissingArt, &checkFloors,         &checkIntersections,     &checkTransitions,
        &checkOrders,     &checkTranslucentArt, &checkBlockingLayers,    &checkWrongPairs,
        &checkTies,       &checkRoutes,         &checkInterleavedLayers,
    };
    return table;
}

} // namespace terrace
