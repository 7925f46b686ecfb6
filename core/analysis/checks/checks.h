#pragma once

#include "analysis/checks/survey.h"

namespace terrace {

// Each check appends what it finds.
void checkMissingArt(const Survey& survey, std::vector<Problem>& problems);
void checkFloors(const Survey& survey, std::vector<Problem>& problems);
/// Whole-number orders: their range, and regions that disagree.
void checkOrders(const Survey& survey, std::vector<Problem>& problems);
void checkTranslucentArt(const Survey& survey, std::vector<Problem>& problems);
void checkWrongPairs(const Survey& survey, std::vector<Problem>& problems);
void checkTies(const Survey& survey, std::vector<Problem>& problems);
/// Actors whose routes lead through solids.
void checkRoutes(const Survey& survey, std::vector<Problem>& problems);
void checkIntersections(const Survey& survey, std::vector<Problem>& problems);
void checkTransitions(const Survey& survey, std::vector<Problem>& problems);
void checkBlockingLayers(const Survey& survey, std::vector<Problem>& problems);
/// Pairs of layers whose painted order is at odds with their solids.
void checkInterleavedLayers(const Survey& survey, std::vector<Problem>& problems);

} // namespace terrace
