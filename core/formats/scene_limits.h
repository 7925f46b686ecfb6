#pragma once

#include "formats/syntax/node.h"
#include "model/scene.h"

/// The limits that no single number's range can hold. Every reader and writer goes through these, so that one
/// format never takes what another refuses. They fail as `files::fail` does.
namespace terrace::files {

/// Of a fixed map, or of a layer's block in one.
void checkSize(const Rect& cells, Place place);

void checkLimits(const Scene& scene);

/// Says so if the sheet has more frames than a tileset can number; else empty.
QString excessOfTiles(const Tileset& tileset);

/// For a map that is about to be written: Tiled's coordinates can be larger than the positions that they stand for.
void checkObjectPositions(const Node& map);

} // namespace terrace::files
