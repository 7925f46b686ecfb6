#pragma once

#include "forms/sections.h"

namespace terrace {

/// The fields that the subject has from its type. Call it once for each kind of subject.
void addTypedSection(SectionPanel& panel, Subject subject);

} // namespace terrace
