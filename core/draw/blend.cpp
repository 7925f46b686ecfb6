#include "draw/blend.h"

#include <algorithm>
#include <cmath>

namespace terrace {
namespace {

/// One premultiplied channel of a pixel, with that pixel's alpha.
struct Channel {
    int value;
    int alpha;
};

int hardLight(Channel light, Channel lit)
{
    return 2 * light.value < light.alpha
        ? 2 * light.value * lit.value
        : light.alpha * lit.alpha - 2 * (lit.alpha - lit.value) * (light.alpha - light.value);
}

int softLight(Channel light, Channel lit)
{
    if (lit.alpha == 0)
        return 0;
    const double base = static_cast<double>(lit.value) / lit.alpha;
    const int strength = 2 * light.value - light.alpha;
    const double lightest = base <= 0.25 ? ((16 * base - 12) * base + 4) * base : std::sqrt(base);
    const double room = strength < 0 ? base * (1 - base) : lightest - base;
    return lit.value * light.alpha + static_cast<int>(lit.alpha * strength * room);
}

/// What the mode makes of the part that both pixels cover, from 0 to the product of their alphas.
int overlap(BlendMode mode, Channel top, Channel bottom)
{
    const int full = top.alpha * bottom.alpha;
    const int upper = top.value * bottom.alpha;
    const int lower = bottom.value * top.alpha;
    const int product = top.value * bottom.value;
    switch (mode) {
    case BlendMode::Normal:
        return upper;
    case BlendMode::Add:
        return upper + lower;
    case BlendMode::Multiply:
        return product;
    case BlendMode::Screen:
        return upper + lower - product;
    case BlendMode::Overlay:
        return hardLight(bottom, top);
    case BlendMode::Darken:
        return std::min(upper, lower);
    case BlendMode::Lighten:
        return std::max(upper, lower);
    case BlendMode::ColourDodge:
        return upper + lower > full ? full : lower * top.alpha / std::max(1, top.alpha - top.value);
    case BlendMode::ColourBurn:
        if (upper + lower < full)
            return 0;
        return top.value == 0 ? lower : top.alpha * (upper + lower - full) / top.value;
    case BlendMode::HardLight:
        return hardLight(top, bottom);
    case BlendMode::SoftLight:
        return softLight(top, bottom);
    case BlendMode::Difference:
        return std::abs(upper - lower);
    case BlendMode::Exclusion:
        return upper + lower - 2 * product;
    }
    return upper;
}

} // namespace

Pixel blended(BlendMode mode, Pixel top, Pixel bottom, std::uint32_t opacity)
{
    const int topAlpha = alphaOf(top);
    const int bottomAlpha = alphaOf(bottom);
    const int alpha = mode == BlendMode::Add ? std::min(255, topAlpha + bottomAlpha) : alphaOf(over(top, bottom));
    Pixel mixed = static_cast<Pixel>(alpha) << 24;
    for (int shift = 0; shift < 24; shift += 8) {
        const Channel upper{static_cast<int>(top >> shift & 255), topAlpha};
        const Channel lower{static_cast<int>(bottom >> shift & 255), bottomAlpha};
        const int sum =
            overlap(mode, upper, lower) + upper.value * (255 - bottomAlpha) + lower.value * (255 - topAlpha);
        mixed |= static_cast<Pixel>(std::clamp((sum + 127) / 255, 0, alpha)) << shift;
    }
    // Opacity fades the mixture, not the top pixel: the two differ where adding saturates.
    return opacity == 255 ? mixed : faded(mixed, opacity) + faded(bottom, 255 - opacity);
}

} // namespace terrace
