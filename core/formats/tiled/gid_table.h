#pragma once

#include "formats/syntax/fault.h"
#include "model/scene.h"

namespace terrace::files {

/// By tileset id: one more than the highest tile id that a cell or a prop uses.
std::vector<int> usedIdLimits(const Scene& scene);

/// Translates between TileRef and the tile numbers of one Tiled file.
class GidTable {
public:
    /// For writing: leaves each tileset room for all its tiles, and for all that the scene takes it to have.
    static GidTable of(const Scene& scene);

    void add(int tilesetId, std::uint32_t firstGid);
    std::uint32_t firstGid(int tilesetId) const { return m_firstGids[tilesetId]; }
    /// How many numbers lie between the tileset's first and the next tileset's; 0 for the last one.
    int roomOf(int tilesetId) const;

    /// Fails for a number that belongs to no tileset.
    TileRef tileOf(std::uint32_t gid, Place place) const
    {
        const std::uint32_t number = gid & ~TileRef::allFlags;
        if (number == 0)
            return {};
        auto start = m_starts.rbegin();
        while (start != m_starts.rend() && start->gid > number)
            ++start;
        if (start == m_starts.rend() || number - start->gid > TileRef::maxTileId)
            failUnknown(number, place);
        return TileRef::of(start->tilesetId, static_cast<int>(number - start->gid), gid & TileRef::allFlags);
    }

    /// 0 for no tile, and for one whose tileset has left the scene.
    std::uint32_t gidOf(TileRef tile) const
    {
        const std::uint32_t first = m_firstGids[tile.tilesetId()];
        return first ? (first + static_cast<std::uint32_t>(tile.tileId())) | tile.flags() : 0;
    }

private:
    struct Start {
        std::uint32_t gid;
        int tilesetId;
    };

    [[noreturn]] static void failUnknown(std::uint32_t number, Place place);

    std::vector<Start> m_starts; ///< Rising.
    std::vector<std::uint32_t> m_firstGids = std::vector<std::uint32_t>(TileRef::maxTilesetId + 1);
};

} // namespace terrace::files
