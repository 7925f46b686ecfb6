#include "model/colour.h"

#include <charconv>

namespace terrace {

std::optional<Colour> parseColour(std::string_view text)
{
    if (text.starts_with('#'))
        text.remove_prefix(1);
    if (text.size() != 6 && text.size() != 8)
        return std::nullopt;
    std::uint32_t value = 0;
    const char* end = text.data() + text.size();
    if (std::from_chars(text.data(), end, value, 16).ptr != end)
        return std::nullopt;
    return Colour{text.size() == 6 ? value | 0xFF000000 : value};
}

std::string toText(Colour colour)
{
    std::string text = "#";
    for (int shift = colour.argb >> 24 == 0xFF ? 20 : 28; shift >= 0; shift -= 4)
        text += "0123456789abcdef"[colour.argb >> shift & 15];
    return text;
}

Colour multiplied(Colour a, Colour b)
{
    std::uint32_t product = 0;
    for (int shift = 0; shift < 32; shift += 8)
        product |= ((a.argb >> shift & 255) * (b.argb >> shift & 255) + 127) / 255 << shift;
    return {product};
}

} // namespace terrace
