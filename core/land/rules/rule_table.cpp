#include "land/rules/rule_table.h"

#include "edit/stamps.h"
#include "edit/terrain_sets.h"
#include "grid/lattice.h"

#include <algorithm>
#include <set>

namespace terrace {
namespace {

RuleVariant variantOf(const Rule& rule, const Grid& grid, bool mirrored, int turns)
{
    const auto moved = [&](Axial offset, TileRef tile) {
        const Stamp plain{{{offset, tile}}};
        return turnedStamp(mirrored ? flippedStamp(plain, grid, true, rule.turnsArt) : plain, grid, turns,
                           rule.turnsArt)
            .marks.front();
    };
    RuleVariant variant{.tests = rule.tests};
    for (CellTest& test : variant.tests)
        test.offset = moved(test.offset, {}).offset;
    std::ranges::stable_sort(variant.tests, {}, &CellTest::offset);
    for (RuleOutput output : rule.edgeTerrain.empty() ? rule.outputs : std::vector<RuleOutput>()) {
        for (TileRef& tile : output.tiles)
            tile = moved({}, tile).tile;
        output.offset = moved(output.offset, {}).offset;
        if (!output.tiles.empty())
            variant.outputs.push_back(std::move(output));
    }
    return variant;
}

std::vector<RuleVariant> variantsOf(const Rule& rule, const Grid& grid)
{
    const bool marksEdges = !rule.edgeTerrain.empty();
    std::vector<RuleVariant> variants;
    for (int mirrored = 0; rule.enabled && mirrored <= (rule.mirrors && !marksEdges ? 1 : 0); ++mirrored) {
        for (int turns = 0; turns < (rule.turns || marksEdges ? std::ssize(directions(grid)) : 1); ++turns) {
            RuleVariant variant = variantOf(rule, grid, mirrored == 1, turns);
            const auto isSame = [&](const RuleVariant& other) {
                return other.tests == variant.tests && other.outputs == variant.outputs;
            };
            if (marksEdges || std::ranges::none_of(variants, isSame))
                variants.push_back(std::move(variant));
        }
    }
    return variants;
}

/// By the name of their terrain, and by their class.
std::multimap<std::string, TileRef> tilesByName(const Scene& scene)
{
    std::multimap<std::string, TileRef> named;
    for (const Shared<Tileset>& tileset : scene.tilesets) {
        for (const auto& [id, tile] : tileset->tiles) {
            if (!tile.className.empty())
                named.emplace(tile.className, TileRef::of(tileset->id, id));
        }
        for (const TerrainSet& set : tileset->terrainSets) {
            for (const Terrain& terrain : set.terrains) {
                for (const int id : terrain.wholeTileIds)
                    named.emplace(terrain.name, TileRef::of(tileset->id, id));
            }
            for (const auto& [id, marks] : set.marks) {
                // A road is wherever a piece of it lies.
                const bool isWay = isByEdges(set.kind) && set.use != TerrainUse::Fringes;
                for (const int terrain :
                     isWay ? std::set<int>(marks.begin(), marks.end()) : std::set{terrainOfTile(set, id)}) {
                    if (terrain > 0 && terrain <= std::ssize(set.terrains))
                        named.emplace(set.terrains[terrain - 1].name, TileRef::of(tileset->id, id));
                }
            }
        }
    }
    return named;
}

std::vector<TileRef> tilesNamedBy(const CellTest& test, const std::multimap<std::string, TileRef>& named)
{
    std::vector<TileRef> tiles;
    for (const TileRef tile : test.tiles)
        tiles.push_back(tile.plain());
    for (const std::string& name : test.terrains) {
        for (auto [each, end] = named.equal_range(name); each != end; ++each)
            tiles.push_back(each->second);
    }
    return tiles;
}

} // namespace

RuleTable::RuleTable(const Scene& scene, std::span<const Rule> rules, std::span<const int> readableIds)
{
    const std::multimap<std::string, TileRef> named = tilesByName(scene);
    std::vector<TileList> lists;
    std::set<Probe> probes;
    for (int index = 0; index < std::ssize(rules); ++index) {
        for (RuleVariant& variant : variantsOf(rules[index], scene.grid)) {
            variant.rule = index;
            for (const CellTest& test : variant.tests) {
                probes.insert(probeOf(test, readableIds));
                lists.push_back(tilesNamedBy(test, named));
            }
            m_variants.push_back(std::move(variant));
        }
    }
    m_probes.assign(probes.begin(), probes.end());
    std::ranges::stable_sort(m_probes, {}, [&](const Probe& probe) { return distance(scene.grid, probe.offset); });
    const std::map<TileList, std::vector<bool>> sortsOfList = sortTiles(lists);

    m_allowed.assign(m_probes.size() * m_sorts * words(), ~std::uint64_t{0});
    auto list = lists.begin();
    for (std::size_t index = 0; index < m_variants.size(); ++index) {
        for (const CellTest& test : m_variants[index].tests) {
            const auto probe =
                static_cast<std::size_t>(std::ranges::find(m_probes, probeOf(test, readableIds)) - m_probes.begin());
            const std::vector<bool>& listed = sortsOfList.at(*list++);
            for (std::size_t sort = 0; sort < m_sorts; ++sort) {
                const bool holds = test.kind == CellTest::Kind::AnyTile ? sort != noTile : listed[sort];
                if (sort == offMap || (test.kind != CellTest::Kind::Rises && holds == test.negated))
                    m_allowed[(probe * m_sorts + sort) * words() + index / 64] &= ~(std::uint64_t{1} << index % 64);
            }
        }
    }
}

RuleTable::Probe RuleTable::probeOf(const CellTest& test, std::span<const int> readableIds)
{
    const int id =
        test.kind != CellTest::Kind::Rises && std::ranges::count(readableIds, test.layerId) > 0 ? test.layerId : 0;
    if (std::ranges::count(m_sourceIds, id) == 0)
        m_sourceIds.push_back(id);
    return {static_cast<int>(std::ranges::find(m_sourceIds, id) - m_sourceIds.begin()), test.offset};
}

std::map<RuleTable::TileList, std::vector<bool>> RuleTable::sortTiles(const std::vector<TileList>& lists)
{
    std::map<TileList, std::vector<bool>> sortsOfList;
    std::map<TileRef, std::set<std::size_t>> listsOfTile;
    for (const TileList& list : lists) {
        if (!sortsOfList.try_emplace(list).second)
            continue;
        for (const TileRef tile : list)
            listsOfTile[tile].insert(sortsOfList.size());
    }
    std::map<std::set<std::size_t>, Sort> sorts;
    for (const auto& [tile, holders] : listsOfTile)
        m_sortOfTile[tile.bits] = sorts.try_emplace(holders, static_cast<Sort>(m_sorts + sorts.size())).first->second;
    m_sorts += sorts.size();
    for (auto& [list, listed] : sortsOfList) {
        listed.resize(m_sorts);
        for (const TileRef tile : list)
            listed[sortOf(tile)] = true;
    }
    return sortsOfList;
}

RuleTable::Sort RuleTable::sortOf(TileRef tile) const
{
    const auto found = m_sortOfTile.find(tile.plain().bits);
    return !tile ? noTile : found != m_sortOfTile.end() ? found->second : 2;
}

} // namespace terrace
