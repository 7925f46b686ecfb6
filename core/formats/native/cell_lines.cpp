#include "formats/native/cell_lines.h"

namespace terrace::files {
namespace {

constexpr std::array<std::pair<std::uint32_t, char>, 4> flagLetters{
    {{TileRef::flipX, 'h'}, {TileRef::flipY, 'v'}, {TileRef::diagonal, 'd'}, {TileRef::turn120, 't'}}};

} // namespace

char* CellWords<TileRef>::write(char* at, TileRef tile)
{
    if (tile.tilesetId() != tilesetId) {
        tilesetId = tile.tilesetId();
        at = CellWords<int>::write(at, tilesetId);
        *at++ = ':';
    }
    at = CellWords<int>::write(at, tile.tileId());
    for (const auto& [flag, letter] : flagLetters) {
        if (tile.has(flag))
            *at++ = letter;
    }
    return at;
}

const char* CellWords<TileRef>::read(const char* at, const char* end, TileRef& tile)
{
    int tileId = 0;
    at = CellWords<int>::read(at, end, tileId);
    if (at && at != end && *at == ':') {
        tilesetId = tileId;
        at = CellWords<int>::read(at + 1, end, tileId);
    }
    if (!at || tilesetId < 0 || tilesetId > TileRef::maxTilesetId || tileId < 0 || tileId > TileRef::maxTileId)
        return nullptr;
    std::uint32_t flags = 0;
    for (const auto& [flag, letter] : flagLetters) {
        if (at != end && *at == letter) {
            flags |= flag;
            ++at;
        }
    }
    tile = TileRef::of(tilesetId, tileId, flags);
    return at;
}

} // namespace terrace::files
