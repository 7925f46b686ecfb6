#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace terrace {

/// 0xAARRGGBB, not premultiplied.
struct Colour {
    std::uint32_t argb = 0xFFFFFFFF;

    constexpr bool operator==(const Colour&) const = default;
};

/// Reads `#rrggbb` or `#aarrggbb`, with or without the `#`.
std::optional<Colour> parseColour(std::string_view text);

/// `#rrggbb` for an opaque colour, else `#aarrggbb`.
std::string toText(Colour colour);

Colour multiplied(Colour a, Colour b);

} // namespace terrace
