#pragma once

#include "analysis/checks/survey.h"
#include "model/field.h"

namespace terrace {

/// Appends what it finds, kind by kind. Its file holds its kinds of problem, their words and their fixes.
using Check = void(const Survey& survey, std::vector<Problem>& problems);

/// Problems of one severity are listed in this order.
std::span<Check* const> checks();

} // namespace terrace
