#pragma once

#include "grid/geometry.h"

#include <compare>
#include <cstddef>

namespace terrace {

/// Column and row, as files store them. Never add two: shifted rows would shear. Use Axial for that.
struct Cell {
    int x = 0;
    int y = 0;

    constexpr bool operator==(const Cell&) const = default;
    /// Reading order.
    constexpr std::strong_ordering operator<=>(const Cell& other) const
    {
        return y != other.y ? y <=> other.y : x <=> other.x;
    }
};

/// Coordinates in which a shape is the same wherever it lies: axial on hexes, diamond on staggered maps,
/// column and row elsewhere.
struct Axial {
    int q = 0;
    int r = 0;

    constexpr Axial operator+(Axial other) const { return {q + other.q, r + other.r}; }
    constexpr Axial operator-(Axial other) const { return {q - other.q, r - other.r}; }
    constexpr Axial operator*(int factor) const { return {q * factor, r * factor}; }
    constexpr auto operator<=>(const Axial&) const = default;
};

/// Hex coordinates that add up to zero.
struct Cube {
    int q = 0;
    int r = 0;
    int s = 0;

    constexpr bool operator==(const Cube&) const = default;
};

constexpr Cube toCube(Axial axial)
{
    return {axial.q, axial.r, -axial.q - axial.r};
}

constexpr int chunkSide = 32;

/// The chunk that holds `cell`. Cell -1 is in chunk -1.
constexpr Cell chunkOf(Cell cell)
{
    return {floorDiv(cell.x, chunkSide), floorDiv(cell.y, chunkSide)};
}

constexpr Rect cellsOfChunk(Cell chunk)
{
    return {chunk.x * chunkSide, chunk.y * chunkSide, (chunk.x + 1) * chunkSide, (chunk.y + 1) * chunkSide};
}

/// The place of a cell in its chunk, row by row.
constexpr std::size_t indexInChunk(Cell cell)
{
    return static_cast<std::size_t>(cell.y & (chunkSide - 1)) * chunkSide + (cell.x & (chunkSide - 1));
}

constexpr Rect rectOf(Cell cell)
{
    return {cell.x, cell.y, cell.x + 1, cell.y + 1};
}

struct CellHash {
    constexpr std::size_t operator()(Cell cell) const
    {
        const std::uint64_t both =
            std::uint64_t{static_cast<std::uint32_t>(cell.x)} << 32 | static_cast<std::uint32_t>(cell.y);
        return static_cast<std::size_t>(both * 0x9E3779B97F4A7C15ULL >> 17);
    }
};

} // namespace terrace
