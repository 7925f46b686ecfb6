#pragma once

#include <cstdint>

namespace terrace {

/// How a layer's colours mix with those behind it. They are Tiled's modes, with the formulas of SVG and CSS.
enum class BlendMode : std::uint8_t {
    Normal,
    Add,
    Multiply,
    Screen,
    Overlay,
    Darken,
    Lighten,
    ColourDodge,
    ColourBurn,
    HardLight,
    SoftLight,
    Difference,
    Exclusion,
};

} // namespace terrace
