#pragma once

#include <charconv>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

/// Numbers and bytes as text, the same in every locale.
namespace terrace::files {

/// Nothing unless the whole text is one finite number.
std::optional<double> parseNumber(std::string_view text);
/// The shortest text that reads back as the same number.
std::string numberText(double number);

template <typename Whole>
void appendWhole(std::string& out, Whole number)
{
    char digits[24]; // NOLINT(modernize-avoid-c-arrays)
    out.append(digits, std::to_chars(digits, digits + sizeof digits, number).ptr);
}

constexpr bool isSpace(char c)
{
    return c == ' ' || c == '\n' || c == '\r' || c == '\t';
}

bool isBlank(std::string_view text);
std::vector<std::string_view> split(std::string_view text, char separator);

/// Skips white space; nothing if any other character doesn't belong.
std::optional<std::string> fromBase64(std::string_view text);
std::string toBase64(std::string_view bytes);

/// Tiled's tile numbers, which count on from one tileset to the next, row by row.
using Gids = std::vector<std::uint32_t>;

/// Reads numbers parted by commas, and returns the offset of the first character that is none of that.
std::size_t readGidList(std::string_view text, Gids& gids);
/// Parts the numbers by commas, and puts `rowStart` before every `rowLength` of them.
void appendGidList(std::string& out, std::span<const std::uint32_t> gids, int rowLength, std::string_view rowStart);

} // namespace terrace::files
