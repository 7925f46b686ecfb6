#pragma once

#include "engines/bundle.h"
#include "engines/json_stream.h"

namespace terrace {

QString pageName(int page);
void writePages(const Bundle& bundle, ExportSink& sink, const QString& folder);

/// What walkers need but for the solids and the cells: the grid, the depth rule, the animations and the characters.
void addRules(JsonStream& root, const Bundle& bundle);
Json solidJson(const Bundle& bundle, const StandingSolid& each);
/// Its `solids`, `cells` and `tiles`.
void addSolidsAndCells(JsonStream& root, const Bundle& bundle);

/// The chunk that a sprite is exported with.
Cell chunkOfSprite(const Bundle& bundle, const BundleSprite& sprite);

/// Hands over `scene.json`, and if the scene is exported in chunks a file for each, such as `chunks/Chunk_1_2.json`.
void writeBundle(const Bundle& bundle, const std::function<void(const QString&, const FileMaker&)>& take);

} // namespace terrace
