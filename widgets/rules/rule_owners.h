#pragma once

#include "forms/owners.h"
#include "session/document.h"

namespace terrace {

/// Those of the current layer; null unless it is a layer of rules.
const std::vector<Rule>* rulesOf(const Scene& scene, const Selection& selection);
/// Null if there is none.
const Rule* chosenRule(const Scene& scene, const Selection& selection);
Owners<Rule> theChosenRule();

void chooseRule(Document& document, int index);
/// Its name, or else its number.
QString ruleTitle(std::span<const Rule> rules, int index);

} // namespace terrace
