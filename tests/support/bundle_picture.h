#pragma once

#include "art/picture.h"
#include "engines/export.h"
#include "support/memory_export.h"

namespace terrace::test {

/// Draws `area` from the files of a `json` export, by the documented rule and nothing else.
Picture drawBundle(const std::vector<ExportFile>& files, const Rect& area);

/// The pixels in which some channel differs by more than `tolerance`; all of them if the sizes differ.
std::int64_t differingPixels(const Picture& a, const Picture& b, int tolerance = 0);

} // namespace terrace::test
