#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace terrace {

/// The words and numbers of a file's name, in lower case: "stoneWall_N2" has "stone", "wall", "n" and "2".
std::vector<std::string> wordsOfName(std::string_view name);

/// For one of those words.
bool isNumberWord(std::string_view word);

} // namespace terrace
