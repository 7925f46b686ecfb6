#pragma once

#include <compare>
#include <cstdint>

namespace terrace {

/// One tile of one tileset, perhaps flipped or turned. Zero is no tile. It names the tileset by id, so
/// adding, removing or growing a tileset never renumbers a cell.
struct TileRef {
    /// The flags are Tiled's.
    static constexpr std::uint32_t flipX = 0x80000000;
    static constexpr std::uint32_t flipY = 0x40000000;
    static constexpr std::uint32_t diagonal = 0x20000000; ///< On hex maps, a turn by 60 degrees.
    static constexpr std::uint32_t turn120 = 0x10000000; ///< Only on hex maps.
    static constexpr std::uint32_t allFlags = 0xF0000000;

    static constexpr int tileBits = 18;
    static constexpr int maxTileId = (1 << tileBits) - 1;
    static constexpr int maxTilesetId = 1023;

    std::uint32_t bits = 0;

    /// Tileset ids begin at 1, tile ids at 0.
    static constexpr TileRef of(int tilesetId, int tileId, std::uint32_t flags = 0)
    {
        return {flags | static_cast<std::uint32_t>(tilesetId) << tileBits | static_cast<std::uint32_t>(tileId)};
    }

    constexpr int tilesetId() const { return static_cast<int>((bits & ~allFlags) >> tileBits); }
    constexpr int tileId() const { return static_cast<int>(bits & maxTileId); }
    constexpr std::uint32_t flags() const { return bits & allFlags; }
    constexpr bool has(std::uint32_t flag) const { return (bits & flag) != 0; }
    constexpr TileRef withFlags(std::uint32_t flags) const { return {(bits & ~allFlags) | flags}; }
    constexpr TileRef plain() const { return withFlags(0); }

    constexpr explicit operator bool() const { return bits != 0; }
    constexpr auto operator<=>(const TileRef&) const = default;
};

} // namespace terrace
