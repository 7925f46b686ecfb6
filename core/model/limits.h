#pragma once

#include <cstdint>

/// What a scene may hold. Readers refuse more, and the editor never makes more. docs/formats.md lists them.
namespace terrace::limits {

constexpr int mapSide = 32'768; ///< Cells.
constexpr std::int64_t mapCells = 1 << 26; ///< In one layer of a fixed map.
constexpr int cellCoordinate = 100'000; ///< Either way from the origin of an endless map.
constexpr int tileSide = 4096; ///< Pixels.
constexpr int cellHeight = 4096; ///< Pixels.
constexpr int footprint = 1024; ///< Cells.
constexpr int solidParts = 256; ///< Of one solid.
constexpr int ruleReach = 8; ///< Cells from the middle of a rule, along each axis; also its widest spacing.
constexpr int rooms = 32'767; ///< On one layer.
constexpr int pictureSide = 32'768;
constexpr std::int64_t picturePixels = 1 << 28;
constexpr double pixelCoordinate = 500'000'000;
constexpr int nesting = 100; ///< Of groups, and of properties.
constexpr int nestedDefaults = 4096; ///< Values of one thing, past which nested types add no more defaults.

} // namespace terrace::limits
