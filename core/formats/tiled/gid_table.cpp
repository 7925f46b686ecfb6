#include "formats/tiled/gid_table.h"

#include "formats/syntax/node.h"

namespace terrace::files {

std::vector<int> usedIdLimits(const Scene& scene)
{
    std::vector<int> idLimits(TileRef::maxTilesetId + 1);
    const auto note = [&](TileRef tile) {
        if (int& limit = idLimits[tile.tilesetId()]; tile.tileId() >= limit)
            limit = tile.tileId() + 1;
    };
    for (const Layer& layer : scene.layers) {
        layer.tiles.forEachChunk([&](Cell, const TileMap::Chunk& cells) { std::ranges::for_each(cells, note); });
        layer.props.forEach([&](const Prop& prop) { note(prop.tile); });
    }
    return idLimits;
}

GidTable GidTable::of(const Scene& scene)
{
    const std::vector<int> used = usedIdLimits(scene);
    GidTable table;
    std::uint32_t next = 1;
    for (const Shared<Tileset>& tileset : scene.tilesets) {
        // A missing tileset keeps the number that it came with, where that is still free.
        if (const std::string* stated = attributeOf(*tileset->extras, "firstgid"); stated && tileset->missing) {
            const double gid = parseNumber(*stated).value_or(0);
            next = gid > next && gid < (~TileRef::allFlags >> 1) ? static_cast<std::uint32_t>(gid) : next;
        }
        table.add(tileset->id, next);
        next += static_cast<std::uint32_t>(std::max({1, tileset->idLimit(), used[tileset->id]}));
    }
    return table;
}

void GidTable::add(int tilesetId, std::uint32_t firstGid)
{
    m_starts.insert(std::ranges::upper_bound(m_starts, firstGid, {}, &Start::gid), {firstGid, tilesetId});
    m_firstGids[tilesetId] = firstGid;
}

int GidTable::roomOf(int tilesetId) const
{
    const auto next = std::ranges::upper_bound(m_starts, firstGid(tilesetId), {}, &Start::gid);
    const std::uint32_t room = next != m_starts.end() ? next->gid - firstGid(tilesetId) : 0;
    return static_cast<int>(std::min<std::uint32_t>(room, TileRef::maxTileId + 1));
}

void GidTable::failUnknown(std::uint32_t number, Place place)
{
    fail(place, QCoreApplication::translate("Files", "tile number %1 belongs to no tileset").arg(number));
}

} // namespace terrace::files
