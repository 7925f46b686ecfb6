#include "formats/tiled/pivot_offsets.h"

#include "draw/placement.h"
#include "formats/tiled/parts.h"
#include "model/limits.h"

#include <glm/common.hpp>

#include <map>
#include <set>
#include <unordered_map>

namespace terrace::files {
namespace {

/// On a copy: the name of its original, after how many tilesets of that name come before it, as in "0:walls".
constexpr const char* originalProperty = "terrace.copyOf";
/// On a tileset whose offset was changed: its own, as "x,y".
constexpr const char* ownOffsetProperty = "terrace.ownOffset";

using TileChanges = std::unordered_map<std::uint32_t, TileRef>;

/// The tiles of one tileset that need the same offset.
struct OffsetUsers {
    Point offset{0, 0};
    std::vector<TileRef> tiles{};
    std::int64_t cells = 0;
};

std::string labelOf(const Scene& scene, int tilesetId)
{
    const std::string& name = scene.tileset(tilesetId)->name;
    int earlier = 0;
    for (auto each = scene.tilesets.begin(); (*each)->id != tilesetId; ++each)
        earlier += (*each)->name == name ? 1 : 0;
    return std::to_string(earlier) + ':' + name;
}

bool hasPropsOf(const Scene& scene, int tilesetId)
{
    bool found = false;
    for (const Layer& layer : scene.layers)
        layer.props.forEach([&](const Prop& prop) { found = found || prop.tile.tilesetId() == tilesetId; });
    return found;
}

bool standsOnPivots(const Shared<Tileset>& tileset)
{
    return tileset->placement == Placement::Pivot && !tileset->fitsCell;
}

Point offsetFor(const Tileset& tileset, TileRef tile, const Grid& grid)
{
    const std::vector<AnimationFrame>& frames = tileset.tile(tile.tileId()).animation;
    const Point size = statedSize(tileset, frames.empty() ? tile.tileId() : frames.front().tileId);
    if (size.x <= 0 || size.y <= 0)
        return tileset.offset;
    const Affine wanted = tilePlacement(tileset, tile, size, grid);
    const Vec2 onCorner = tilePlacement(Tileset(), tile, size, grid).origin;
    // Art that keeps its pixels is drawn at whole ones, so each of the two places is rounded by itself.
    const Vec2 centre = grid.cellCentre({0, 0});
    const Point offset = wanted.keepsPixels() ? rounded(centre + wanted.origin) - rounded(centre + onCorner)
                                              : rounded(wanted.origin - onCorner);
    return glm::clamp(offset, -limits::pictureSide, limits::pictureSide);
}

/// By tileset id, for the tilesets that stand on pivots.
std::map<int, std::vector<OffsetUsers>> neededOffsets(const Scene& scene)
{
    std::unordered_map<std::uint32_t, std::int64_t> counts;
    for (const Layer& layer : scene.layers)
        layer.tiles.forEach([&](Cell, TileRef tile) { ++counts[tile.bits]; });
    std::map<int, std::vector<OffsetUsers>> needed;
    for (const auto& [bits, cells] : std::map<std::uint32_t, std::int64_t>(counts.begin(), counts.end())) {
        const TileRef tile{bits};
        const auto tileset =
            std::ranges::find(scene.tilesets, tile.tilesetId(), [](const auto& set) { return set->id; });
        if (tileset == scene.tilesets.end() || !standsOnPivots(*tileset))
            continue;
        const Point offset = offsetFor(**tileset, tile, scene.grid);
        std::vector<OffsetUsers>& all = needed[tile.tilesetId()];
        const auto same = std::ranges::find(all, offset, &OffsetUsers::offset);
        OffsetUsers& users = same != all.end() ? *same : all.emplace_back(OffsetUsers{offset});
        users.tiles.push_back(tile);
        users.cells += cells;
    }
    return needed;
}

std::string pairText(Point pair)
{
    return std::to_string(pair.x) + ',' + std::to_string(pair.y);
}

/// It describes only the tiles that need it, and the frames of their animations.
Tileset copyFor(const Tileset& original, const OffsetUsers& users)
{
    std::set<int> needed;
    for (const TileRef tile : users.tiles) {
        needed.insert(tile.tileId());
        for (const AnimationFrame& frame : original.tile(tile.tileId()).animation)
            needed.insert(frame.tileId);
    }
    Tileset copy = original;
    std::erase_if(copy.tiles, [&](const auto& tile) { return !needed.contains(tile.first); });
    copy.name += " (" + pairText(users.offset) + ')';
    copy.sourcePath.clear();
    copy.terrainSets.clear();
    copy.order.clear();
    copy.placement = Placement::Corner;
    copy.offset = users.offset;
    return copy;
}

template <typename Change>
void changeCells(Scene& scene, Change change)
{
    for (Layer& layer : scene.layers) {
        const TileMap before = layer.tiles;
        before.forEach([&](Cell cell, TileRef tile) {
            if (const TileRef changed = change(tile); changed != tile)
                layer.tiles.set(cell, changed);
        });
    }
}

const Property* propertyNamed(const Tileset& tileset, std::string_view name)
{
    const auto found = findByName(tileset.properties, name);
    return found != tileset.properties.end() ? &*found : nullptr;
}

/// Null for a tileset that is no copy, and for a copy whose art is no longer its original's.
const Tileset* originalOf(const Scene& scene, const Tileset& copy)
{
    const Property* label = propertyNamed(copy, originalProperty);
    if (!label)
        return nullptr;
    for (const Shared<Tileset>& each : scene.tilesets) {
        const auto hasSameArt = [&](const auto& entry) {
            const Tile& own = each->tile(entry.first);
            return own.image.path == entry.second.image.path && own.part == entry.second.part;
        };
        if (standsOnPivots(each) && labelOf(scene, each->id) == label->value && each->sheet.path == copy.sheet.path
            && std::ranges::all_of(copy.tiles, hasSameArt))
            return &*each;
    }
    return nullptr;
}

/// Props that were added in Tiled were placed with the changed offset, so with them it stays.
void restoreOffset(Scene& scene, int tilesetId)
{
    const Property* note = propertyNamed(*scene.tileset(tilesetId), ownOffsetProperty);
    const std::string text = note ? note->value : std::string();
    const auto both = split(text, ',');
    if (both.size() != 2)
        return;
    const Vec2 own(parseNumber(both[0]).value_or(0), parseNumber(both[1]).value_or(0));
    Tileset& tileset = *scene.editTileset(tilesetId);
    if (!hasPropsOf(scene, tilesetId))
        tileset.offset = rounded(glm::clamp(own, Vec2(-limits::pictureSide), Vec2(limits::pictureSide)));
    std::erase_if(tileset.properties, [](const Property& each) { return each.name == ownOffsetProperty; });
}

} // namespace

OffsetScene withPivotOffsets(Scene scene)
{
    if (std::ranges::none_of(scene.tilesets, standsOnPivots))
        return {std::move(scene)};
    bool complete = true;
    int nextId = 1;
    TileChanges changes;
    for (const auto& [tilesetId, all] : neededOffsets(scene)) {
        const Tileset original = *scene.tileset(tilesetId);
        const bool isFree = original.sourcePath.empty() && !hasPropsOf(scene, tilesetId);
        const Point offset = isFree ? std::ranges::max_element(all, {}, &OffsetUsers::cells)->offset : original.offset;
        if (offset != original.offset) {
            Tileset& tileset = *scene.editTileset(tilesetId);
            tileset.offset = offset;
            putProperty(tileset.properties, {.name = ownOffsetProperty, .value = pairText(original.offset)});
        }
        for (const OffsetUsers& users : all) {
            if (users.offset == offset)
                continue;
            while (scene.tileset(nextId))
                ++nextId;
            if (nextId > TileRef::maxTilesetId) {
                complete = false;
                break;
            }
            Tileset copy = copyFor(original, users);
            copy.id = nextId;
            putProperty(copy.properties, {.name = originalProperty, .value = labelOf(scene, tilesetId)});
            scene.tilesets.emplace_back(std::move(copy));
            for (const TileRef tile : users.tiles)
                changes[tile.bits] = TileRef::of(nextId, tile.tileId(), tile.flags());
        }
    }
    if (!changes.empty()) {
        changeCells(scene, [&](TileRef tile) {
            const auto change = changes.find(tile.bits);
            return change != changes.end() ? change->second : tile;
        });
    }
    return {std::move(scene), complete};
}

void dropPivotOffsets(Scene& scene)
{
    std::map<int, int> originals;
    std::vector<int> ids;
    for (const Shared<Tileset>& tileset : scene.tilesets) {
        ids.push_back(tileset->id);
        if (const Tileset* original = originalOf(scene, *tileset))
            originals[tileset->id] = original->id;
    }
    for (const int id : ids)
        restoreOffset(scene, id);
    if (originals.empty())
        return;
    changeCells(scene, [&](TileRef tile) {
        const auto original = originals.find(tile.tilesetId());
        return original != originals.end() ? TileRef::of(original->second, tile.tileId(), tile.flags()) : tile;
    });
    std::erase_if(originals, [&](const auto& copy) { return hasPropsOf(scene, copy.first); });
    std::erase_if(scene.tilesets, [&](const Shared<Tileset>& tileset) { return originals.contains(tileset->id); });
}

} // namespace terrace::files
