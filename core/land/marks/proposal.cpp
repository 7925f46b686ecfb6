#include "land/marks/proposal.h"

#include "draw/tile_form.h"
#include "edit/terrain_sets.h"
#include "land/marks/fringe_reader.h"
#include "land/marks/mean_colour.h"
#include "land/piece_names.h"

#include <algorithm>

namespace terrace {
namespace {

/// By the name of a tile that is all of it, or else by its colour.
std::string nameOfTerrain(const TerrainSet& set, int terrain, Colour colour, const Tileset& tileset,
                          const Translate& translate)
{
    const std::vector<int> used = markSlots(set.kind);
    std::string name;
    for (const auto& entry : set.marks) {
        if (name.empty() && std::ranges::all_of(used, [&](int slot) { return entry.second.at(slot) == terrain; }))
            name = titleOf(stemOfName(tileset.tile(entry.first).name()));
    }
    if (name.empty() || name == "Tile")
        name = translate(groundNameOf(colour));
    return freeTerrainName(set, name);
}

} // namespace

Proposal proposeSet(const Tileset& tileset, std::span<const int> tileIds, const Grid& grid, const ArtLibrary& art,
                    const Translate& translate, std::optional<TerrainKind> kind)
{
    const std::vector<CellArt> tiles = cellArtOf(tileset, tileIds, grid, art);
    if (std::optional<TerrainSet> fringes = kind ? std::nullopt : readFringes(tileset, tiles, grid, translate))
        return {std::move(*fringes), std::nullopt, true};

    MarkReader reader = kind ? MarkReader(tiles, grid, *kind) : MarkReader::ofLikeliestKind(tiles, grid);
    TerrainSet set{.name = tileset.name, .kind = reader.kind(), .marks = reader.marks()};
    for (const Colour colour : reader.colours())
        set.terrains.push_back(
            {nameOfTerrain(set, static_cast<int>(set.terrains.size()) + 1, colour, tileset, translate), colour});
    const bool isConvincing = reader.isConvincing();
    return {std::move(set), std::move(reader), isConvincing};
}

std::vector<int> groundTileIds(const Tileset& tileset, const Grid& grid, const ArtLibrary& art)
{
    std::vector<int> ids = tileset.tileIds();
    std::erase_if(ids, [&](int id) {
        const PicturePtr picture = art.tile(tileset, id);
        const Rect drawn = picture ? picture->boundsOfAlpha(64) : Rect();
        return drawn.isEmpty() || drawn.width() > grid.cellSize().x * 1.2 || isTallArt(*picture, grid);
    });
    return ids;
}

std::optional<TerrainSet> evidentSet(const Tileset& tileset, const Grid& grid, const ArtLibrary& art,
                                     const Translate& translate)
{
    constexpr std::size_t mostTiles = 1000;
    const std::vector<int> all = tileset.tileIds();
    if (all.size() > mostTiles)
        return std::nullopt;
    if (std::optional<TerrainSet> fringes = readFringes(tileset, cellArtOf(tileset, all, grid, art), grid, translate))
        return fringes;
    const std::vector<int> ground = groundTileIds(tileset, grid, art);
    if (ground.size() * 2 <= all.size())
        return std::nullopt;
    Proposal proposal = proposeSet(tileset, ground, grid, art, translate);
    return proposal.isConvincing ? std::optional(std::move(proposal.set)) : std::nullopt;
}

} // namespace terrace
