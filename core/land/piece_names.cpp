#include "land/piece_names.h"

#include "art/name_words.h"

#include <algorithm>

namespace terrace {

std::vector<std::string> stemOfName(std::string_view name)
{
    std::vector<std::string> words = wordsOfName(name);
    std::erase_if(words, [](const std::string& word) {
        const bool isCompass = word.size() <= 4 && word.find_first_not_of("nesw") == std::string::npos;
        return isCompass || isNumberWord(word) || hasAnyWord({&word, 1}, {"north", "east", "south", "west"});
    });
    return words;
}

bool hasAnyWord(std::span<const std::string> words, std::initializer_list<std::string_view> wanted)
{
    return std::ranges::find_first_of(words, wanted) != words.end();
}

std::string titleOf(std::span<const std::string> words)
{
    std::string title;
    for (const std::string& word : words)
        title += (title.empty() ? "" : " ") + word;
    if (!title.empty() && title.front() >= 'a' && title.front() <= 'z')
        title.front() = static_cast<char>(title.front() - 'a' + 'A');
    return title;
}

} // namespace terrace
