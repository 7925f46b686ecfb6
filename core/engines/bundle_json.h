#pragma once

#include "engines/bundle.h"
#include "engines/export.h"
#include "engines/json_values.h"

namespace terrace {

QString pageName(int page);
std::vector<ExportFile> pageFiles(const Bundle& bundle);

/// What walkers need: the grid, the depth rule, the solids, the animations and the characters.
void addRules(JsonObject& root, const Bundle& bundle);
/// Its `cells` and `tiles`.
void addCells(JsonObject& root, const Bundle& bundle);

/// The whole of `scene.json`.
QByteArray bundleText(const Bundle& bundle);
/// `scene.json` without sprites and cells, and a file for each chunk that has any.
std::vector<ExportFile> chunkedFiles(const Bundle& bundle);

} // namespace terrace
