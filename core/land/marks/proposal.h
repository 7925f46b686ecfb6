#pragma once

#include "land/marks/mark_reader.h"

#include <functional>

namespace terrace {

/// A terrain set as the pictures suggest it.
struct Proposal {
    TerrainSet set{};
    std::optional<MarkReader> reader{}; ///< Of whole tiles, which it can go on to correct.
    bool isConvincing = false;
};

/// Gives text of the context "Fields" in the user's language.
using Translate = std::function<std::string(const char*)>;

/// With no `kind`, the likeliest. It may throw Cancelled.
Proposal proposeSet(const Tileset& tileset, std::span<const int> tileIds, const Grid& grid, const ArtLibrary& art,
                    const Translate& translate, std::optional<TerrainKind> kind = {});

/// Those that may be part of a terrain: they are as wide as a cell, no more, and neither blank nor tall.
std::vector<int> groundTileIds(const Tileset& tileset, const Grid& grid, const ArtLibrary& art);

/// The set that newly added art plainly is, if any.
std::optional<TerrainSet> evidentSet(const Tileset& tileset, const Grid& grid, const ArtLibrary& art,
                                     const Translate& translate);

} // namespace terrace
