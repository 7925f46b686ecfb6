#include "analysis/words.h"

#include "model/field.h"

#include <array>
#include <charconv>

namespace terrace {

Words verbatim(std::string text)
{
    return {.verbatim = std::move(text)};
}

Words numeral(std::int64_t number)
{
    return verbatim(std::to_string(number));
}

Words decimal(double number)
{
    std::array<char, 32> digits{};
    char* first = digits.data();
    return verbatim({first, std::to_chars(first, first + digits.size(), number, std::chars_format::general, 6).ptr});
}

Words fileName(const std::string& path)
{
    return verbatim(path.substr(path.rfind('/') + 1));
}

Words nameOf(const Scene& scene, const Thing& thing)
{
    if (const Prop* prop = scene.prop(thing.propId)) {
        const Tile& tile = scene.tile(prop->tile);
        for (const std::string& name : {prop->name, prop->className, tile.className}) {
            if (!name.empty())
                return {translatable("ProblemReport", "“%1” (prop %2)"), {verbatim(name), numeral(prop->id)}};
        }
        return {prop->tile ? translatable("ProblemReport", "prop %1") : translatable("ProblemReport", "shape %1"),
                {numeral(prop->id)}};
    }
    const Layer* layer = scene.layer(thing.layerId);
    return {translatable("ProblemReport", "tile %1, %2 of “%3”"),
            {numeral(thing.cell.x), numeral(thing.cell.y), verbatim(layer ? layer->name : "")}};
}

} // namespace terrace
