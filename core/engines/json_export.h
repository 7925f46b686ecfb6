#pragma once

#include "engines/bundle.h"
#include "engines/export.h"

namespace terrace {

/// `scene.json` and its atlases.
std::vector<ExportFile> jsonFiles(const Bundle& bundle);

} // namespace terrace
