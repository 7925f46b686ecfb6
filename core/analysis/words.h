#pragma once

#include "draw/stage.h"

namespace terrace {

/// Marks text for translation as `translatable` does, for a text with `%n` in it.
constexpr const char* translatablePlural(const char* /*context*/, const char* text)
{
    return text;
}

/// Something to tell the user, from a room without Qt: a text and its values. `ProblemReport::said` translates it.
struct Words {
    const char* text = nullptr; ///< `translatable` in the context "ProblemReport".
    std::vector<Words> values{}; ///< For `%1` to `%9`.
    std::int64_t count = -1; ///< For `%n`.
    std::string verbatim{}; ///< In place of a text: a name, a path or a number, which is shown as it is.
};

Words verbatim(std::string text);
Words numeral(std::int64_t number);
/// To six digits.
Words decimal(double number);
/// Without its folders.
Words fileName(const std::string& path);
/// A prop by its name, class or id; a tile by its cell and layer.
Words nameOf(const Scene& scene, const Thing& thing);

} // namespace terrace
