#pragma once

#include "analysis/checks/survey.h"

namespace terrace {

// The fixes that the checks of pairs share.

extern const FixKind useExactOrder;

/// An offset that settles the pair and spoils no other; failing that, the exact order.
Fix fixForPair(const Survey& survey, const OverlappingPair& pair);

} // namespace terrace
