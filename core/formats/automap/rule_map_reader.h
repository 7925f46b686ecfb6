#pragma once

#include "land/automap/rule_map.h"

#include <QStringList>

namespace terrace::files {

/// Finds the rules in a map. Throws FileError without a path.
RuleMap readRuleMap(Scene source, QStringList& warnings);

} // namespace terrace::files
