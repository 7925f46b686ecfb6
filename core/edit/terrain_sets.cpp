#include "edit/terrain_sets.h"

#include "draw/placement.h"
#include "grid/lattice.h"

#include <algorithm>
#include <set>
#include <utility>

namespace terrace {
namespace {

constexpr std::array<Axial, 8> squareSlots{{{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}};

/// The plainest come first.
std::vector<std::uint32_t> flagsOfReuse(Reuse reuse, const Grid& grid)
{
    if (reuse == Reuse::None)
        return {};
    if (reuse == Reuse::Mirrored)
        return {TileRef::flipX};
    std::vector<std::uint32_t> turns{0};
    if (reuse == Reuse::Turned && !grid.isDiamond())
        turns.push_back(TileRef::diagonal);
    if (reuse == Reuse::Turned && grid.isHex())
        turns.push_back(TileRef::turn120);
    std::vector<std::uint32_t> all;
    for (const std::uint32_t turn : turns) {
        for (const std::uint32_t flips : {0U, TileRef::flipX, TileRef::flipY, TileRef::flipX | TileRef::flipY})
            all.push_back(turn | flips);
    }
    return all;
}

/// In a blob, the inner terrain has a corner only where it has both edges beside it.
bool isBlobOf(const TerrainMarks& marks, int inner)
{
    return std::ranges::all_of(markSlots(TerrainKind::Corners), [&](int corner) {
        return marks.at(corner) != inner || (marks.at(corner - 1) == inner && marks.at((corner + 1) % 8) == inner);
    });
}

std::vector<TerrainMarks> combinationsOf(const std::vector<int>& used, int first, int second)
{
    std::vector<TerrainMarks> all(std::size_t{1} << used.size());
    for (std::size_t bits = 0; bits < all.size(); ++bits) {
        for (std::size_t i = 0; i < used.size(); ++i)
            all[bits].at(used[i]) = static_cast<std::uint8_t>(bits >> i & 1 ? second : first);
    }
    return all;
}

} // namespace

const TerrainSet* terrainSetOf(const Scene& scene, const TerrainRef& ref)
{
    const Tileset* tileset = scene.tileset(ref.tilesetId);
    const TerrainSet* set = tileset && ref.set >= 0 && ref.set < std::ssize(tileset->terrainSets)
        ? &tileset->terrainSets[ref.set]
        : nullptr;
    return set && ref.terrain <= std::ssize(set->terrains) ? set : nullptr;
}

std::vector<int> markSlots(TerrainKind kind)
{
    switch (kind) {
    case TerrainKind::Corners:
        return {1, 3, 5, 7};
    case TerrainKind::Edges:
        return {0, 2, 4, 6};
    case TerrainKind::HexEdges:
        return {0, 1, 2, 3, 4, 5};
    case TerrainKind::Mixed:
        break;
    }
    return {0, 1, 2, 3, 4, 5, 6, 7};
}

Vec2 slotPosition(const Grid& grid, TerrainKind kind, int slot)
{
    const Axial place =
        kind == TerrainKind::HexEdges ? directions({.shape = GridShape::Hexagonal})[slot] : squareSlots.at(slot);
    return grid.axialToPixel(Vec2(place.q, place.r) / 2.0) - grid.axialToPixel({0, 0});
}

bool suitsGrid(TerrainKind kind, const Grid& grid)
{
    return (kind == TerrainKind::HexEdges) == grid.isHex();
}

std::optional<TerrainMarks> marksOf(TileRef tile, const TerrainSet& set, const Grid& grid)
{
    const auto listed = set.marks.find(tile.tileId());
    if (listed == set.marks.end())
        return std::nullopt;
    if (tile.flags() == 0)
        return listed->second;
    TerrainMarks marks{};
    const std::vector<int> used = markSlots(set.kind);
    for (const int slot : used) {
        const Vec2 shown = orientationOf(tile, grid).linear(slotPosition(grid, set.kind, slot));
        marks.at(std::ranges::min(used, {}, [&](int each) {
            return lengthOf(slotPosition(grid, set.kind, each) - shown);
        })) = listed->second.at(slot);
    }
    return marks;
}

TerrainRef edgeTerrainNamed(const Scene& scene, std::string_view name)
{
    for (const Shared<Tileset>& tileset : scene.tilesets) {
        for (int index = 0; index < std::ssize(tileset->terrainSets); ++index) {
            const TerrainSet& set = tileset->terrainSets[index];
            const auto found = std::ranges::find(set.terrains, name, &Terrain::name);
            if (found != set.terrains.end() && set.kind != TerrainKind::Corners && suitsGrid(set.kind, scene.grid))
                return {tileset->id, index, static_cast<int>(found - set.terrains.begin()) + 1};
        }
    }
    return {};
}

std::string freeTerrainName(const TerrainSet& set, const std::string& wanted)
{
    std::string name = wanted;
    for (int number = 2; std::ranges::count(set.terrains, name, &Terrain::name) > 0; ++number)
        name = wanted + ' ' + std::to_string(number);
    return name;
}

void reorderTerrains(TerrainSet& set, std::span<const int> order)
{
    const std::vector<Terrain> before = std::exchange(set.terrains, {});
    std::array<std::uint8_t, 256> newMarks{};
    for (const int terrain : order) {
        set.terrains.push_back(before.at(terrain - 1));
        newMarks.at(terrain) = static_cast<std::uint8_t>(set.terrains.size());
    }
    std::erase_if(set.marks, [&](const auto& tile) {
        return tile.second != TerrainMarks{}
        && std::ranges::all_of(tile.second, [&](int mark) { return newMarks.at(mark) == 0; });
    });
    for (auto& tile : set.marks)
        std::ranges::transform(tile.second, tile.second.begin(), [&](int mark) { return newMarks.at(mark); });
}

bool isByEdges(TerrainKind kind)
{
    return kind == TerrainKind::Edges || kind == TerrainKind::HexEdges;
}

int slotOfSide(TerrainKind kind, int side)
{
    return kind == TerrainKind::HexEdges ? side : (2 + 2 * side) % 8;
}

Sides sidesMarked(const TerrainMarks& marks, TerrainKind kind, int terrain)
{
    Sides sides = 0;
    for (int side = 0; side < (kind == TerrainKind::HexEdges ? 6 : 4); ++side)
        sides |= marks.at(slotOfSide(kind, side)) == terrain ? 1 << side : 0;
    return sides;
}

int squareSlotAt(Axial place)
{
    return static_cast<int>(std::ranges::find(squareSlots, place) - squareSlots.begin());
}

Axial placeOfSquareSlot(int slot)
{
    return squareSlots.at(slot);
}

std::vector<MarkedTile> tilesOfSet(const TerrainSet& set, int tilesetId, const Grid& grid)
{
    std::vector<MarkedTile> tiles;
    std::set<TerrainMarks> had;
    for (const auto& [tileId, marks] : set.marks) {
        tiles.push_back({TileRef::of(tilesetId, tileId), marks});
        had.insert(marks);
    }
    for (const std::uint32_t flags : flagsOfReuse(set.reuse, grid)) {
        const std::size_t plainer = tiles.size();
        for (const auto& listed : set.marks) {
            const TileRef tile = TileRef::of(tilesetId, listed.first, flags);
            if (const TerrainMarks marks = marksOf(tile, set, grid).value_or(listed.second); !had.contains(marks))
                tiles.push_back({tile, marks});
        }
        for (const MarkedTile& made : std::span(tiles).subspan(plainer))
            had.insert(made.marks);
    }
    return tiles;
}

std::vector<TerrainMarks> missingCombinations(const TerrainSet& set, const Grid& grid)
{
    const std::vector<int> used = markSlots(set.kind);
    std::set<TerrainMarks> had{TerrainMarks{}};
    std::map<std::pair<int, int>, std::vector<TerrainMarks>> byPair;
    for (const MarkedTile& each : tilesOfSet(set, 1, grid)) {
        had.insert(each.marks);
        std::set<int> met;
        for (const int slot : used)
            met.insert(each.marks.at(slot));
        if (met.size() == 2)
            byPair[{*met.begin(), *met.rbegin()}].push_back(each.marks);
    }
    std::vector<TerrainMarks> missing;
    for (const auto& [pair, listed] : byPair) {
        std::vector<TerrainMarks> wanted = combinationsOf(used, pair.first, pair.second);
        for (const int inner : {pair.first, pair.second}) {
            const auto isBlob = [&](const TerrainMarks& marks) { return isBlobOf(marks, inner); };
            if (set.kind == TerrainKind::Mixed && wanted.size() == 256 && std::ranges::all_of(listed, isBlob))
                std::erase_if(wanted, std::not_fn(isBlob));
        }
        // Pictures that stack need only one for each edge.
        if (set.use != TerrainUse::Tiles)
            std::erase_if(wanted, [&, second = pair.second](const TerrainMarks& marks) {
                return std::ranges::count(marks, second) != 1 || sidesMarked(marks, set.kind, second) == 0
                    || set.use == TerrainUse::Lines;
            });
        std::ranges::copy_if(wanted, std::back_inserter(missing),
                             [&](const TerrainMarks& marks) { return had.insert(marks).second; });
    }
    return missing;
}

int terrainOfTile(const TerrainSet& set, int tileId)
{
    for (int index = 0; index < std::ssize(set.terrains); ++index) {
        if (std::ranges::count(set.terrains[index].wholeTileIds, tileId) > 0)
            return index + 1;
    }
    const auto listed = set.marks.find(tileId);
    if (set.use != TerrainUse::Tiles || isByEdges(set.kind) || listed == set.marks.end())
        return 0;
    const std::vector<int> used = markSlots(set.kind);
    const auto share = [&](int slot) {
        const int mark = listed->second.at(slot);
        return std::pair(std::ranges::count_if(used, [&](int other) { return listed->second.at(other) == mark; }),
                         mark);
    };
    const int commonest = listed->second.at(std::ranges::max(used, {}, share));
    return commonest <= std::ssize(set.terrains) ? commonest : 0;
}

const Terrain* terrainOf(const Scene& scene, TileRef tile)
{
    const Tileset* tileset = scene.tileset(tile.tilesetId());
    for (const TerrainSet& set : tileset ? std::span(tileset->terrainSets) : std::span<const TerrainSet>()) {
        if (const int terrain = terrainOfTile(set, tile.tileId()))
            return &set.terrains[terrain - 1];
    }
    return nullptr;
}

} // namespace terrace
