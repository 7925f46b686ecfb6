#pragma once

#include <span>
#include <string>
#include <vector>

namespace terrace {

/// The words of a picture's name that say what it shows: "stoneWall_NE2" gives "stone" and "wall".
std::vector<std::string> stemOfName(std::string_view name);

bool hasAnyWord(std::span<const std::string> words, std::initializer_list<std::string_view> wanted);

/// With spaces between them, and a capital first.
std::string titleOf(std::span<const std::string> words);

} // namespace terrace
