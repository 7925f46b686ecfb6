#pragma once

#include "formats/syntax/json.h"
#include "model/cell_map.h"
#include "model/limits.h"
#include "model/tile_ref.h"

/// Cells as short lines of text, one for each row of a chunk that holds any: `"32,5 1:7 8x3 -x2 2:0h"`. First comes
/// the cell where the line starts, then a word for each run of equal cells; `-` is no value and `x3` three times.
namespace terrace::files {

constexpr std::size_t longestCellWord = 24;

/// Spells the values of one line. This one is for numbers.
template <typename T>
struct CellWords {
    /// Returns where the word ends. There must be room for `longestCellWord`.
    static char* write(char* at, T value) { return std::to_chars(at, at + longestCellWord, value).ptr; }

    /// Returns where the word ends; null if there is none.
    static const char* read(const char* at, const char* end, T& value)
    {
        const auto number = std::from_chars(at, end, value);
        return number.ec == std::errc() ? number.ptr : nullptr;
    }
};

/// `tileset:tile`, then a letter for each flag. The tileset is left out where it is that of the word before.
template <>
struct CellWords<TileRef> {
    char* write(char* at, TileRef tile);
    const char* read(const char* at, const char* end, TileRef& tile);

    int tilesetId = -1;
};

/// `row` is no longer than a chunk is wide. Empty if it holds no value.
template <typename T>
std::string cellLine(Cell start, std::span<const T> row)
{
    std::size_t first = 0;
    std::size_t end = row.size();
    while (first < end && row[first] == T{})
        ++first;
    while (first < end && row[end - 1] == T{})
        --end;
    if (first == end)
        return {};
    std::array<char, (chunkSide + 2) * (longestCellWord + 2)> line; // NOLINT(*-member-init): it is only written.
    char* at = CellWords<int>::write(line.data(), start.x + static_cast<int>(first));
    *at++ = ',';
    at = CellWords<int>::write(at, start.y);
    CellWords<T> words;
    for (std::size_t next = first; first < end; first = next) {
        while (next < end && row[next] == row[first])
            ++next;
        *at++ = ' ';
        if (row[first] == T{})
            *at++ = '-';
        else
            at = words.write(at, row[first]);
        if (next - first > 1) {
            *at++ = 'x';
            at = CellWords<std::size_t>::write(at, next - first);
        }
    }
    return {line.data(), at};
}

/// In reading order. The last line is empty, so that adding a line never changes the comma of another.
template <typename T>
Json cellLines(const CellMap<T>& cells)
{
    Json lines = Json::array();
    const std::vector<Cell> keys = cells.chunkKeys();
    lines.items.reserve(keys.size() * chunkSide + 1);
    for (auto band = keys.begin(); band != keys.end();) {
        const auto bandEnd = std::find_if(band, keys.end(), [&](Cell key) { return key.y != band->y; });
        for (int row = 0; row < chunkSide; ++row) {
            for (const Cell key : std::span(band, bandEnd)) {
                const Cell start{key.x * chunkSide, key.y * chunkSide + row};
                std::string line = cellLine<T>(start, {&(*cells.chunk(key))[indexInChunk(start)], chunkSide});
                if (!line.empty())
                    lines.items.push_back(Json::ofText(std::move(line)));
            }
        }
        band = bandEnd;
    }
    lines.items.push_back(Json::ofText({}));
    return lines;
}

/// False if the line is malformed or leaves the limits.
template <typename T>
bool readCellLine(std::string_view line, CellMap<T>& cells)
{
    // Explored cells lie a little past the limit, so `checkLimits` has the last word.
    constexpr int reach = 4 * limits::cellCoordinate;
    const char* end = line.data() + line.size();
    Cell cell;
    const char* at = CellWords<int>::read(line.data(), end, cell.x);
    at = at && at != end && *at == ',' ? CellWords<int>::read(at + 1, end, cell.y) : nullptr;
    if (!at || !Rect{-reach, -reach, reach, reach}.contains(cell.x, cell.y))
        return false;
    CellWords<T> words;
    typename CellMap<T>::Chunk* chunk = nullptr;
    while (at != end) {
        if (*at != ' ' || ++at == end)
            return false;
        T value{};
        const bool isGap = *at == '-' && (at + 1 == end || at[1] == ' ' || at[1] == 'x');
        at = isGap ? at + 1 : words.read(at, end, value);
        int count = 1;
        if (at && at != end && *at == 'x')
            at = CellWords<int>::read(at + 1, end, count);
        if (!at || count < 1 || count > chunkSide || cell.x + count > reach)
            return false;
        for (; count > 0; --count, ++cell.x) {
            if (!chunk || cell.x % chunkSide == 0)
                chunk = &cells.editChunk(chunkOf(cell));
            (*chunk)[indexInChunk(cell)] = value;
        }
    }
    return true;
}

} // namespace terrace::files
