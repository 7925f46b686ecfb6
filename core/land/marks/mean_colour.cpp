#include "land/marks/mean_colour.h"

#include "model/field.h"

#include <algorithm>

namespace terrace {

void MeanColour::add(const CellArt& tile, std::span<const Vec2> pixels, double shift)
{
    for (const Vec2 at : pixels) {
        const Pixel pixel = tile.at(at + Vec2(0, shift));
        for (std::size_t channel = 0; channel < m_sums.size(); ++channel)
            m_sums.at(channel) += pixel >> 8 * channel & 255;
    }
}

Colour MeanColour::colour() const
{
    std::uint32_t argb = 0xFF000000;
    for (std::size_t channel = 0; channel < 3; ++channel)
        argb |= static_cast<std::uint32_t>(m_sums.at(channel) * 255 / std::max(1.0, m_sums[3])) << 8 * channel;
    return {argb};
}

int colourDistance(Colour a, Colour b)
{
    int sum = 0;
    for (const int shift : {0, 8, 16})
        sum += std::abs(static_cast<int>(a.argb >> shift & 255) - static_cast<int>(b.argb >> shift & 255));
    return sum;
}

const char* groundNameOf(Colour colour)
{
    struct Ground {
        const char* name;
        std::vector<std::uint32_t> colours;
    };
    static const std::vector<Ground> grounds{
        {translatable("Fields", "Water"), {0x2878B4, 0x1E3C50, 0x46A0C8, 0x3C6E6E, 0x182830}},
        {translatable("Fields", "Grass"), {0x3C8228, 0x78A046, 0x243C14, 0xB4BE3C}},
        {translatable("Fields", "Sand"), {0xE6D278, 0xFAC896, 0xC8AA78}},
        {translatable("Fields", "Earth"), {0x825A32, 0xA07846, 0x503220}},
        {translatable("Fields", "Stone"), {0x8C8C82, 0xBEB4B4, 0x50505A}},
        {translatable("Fields", "Lava"), {0xFA5A32}},
        {translatable("Fields", "Snow"), {0xEBF0FA}},
    };
    const auto away = [&](std::uint32_t rgb) { return colourDistance({rgb}, colour); };
    return std::ranges::min_element(
               grounds, {}, [&](const Ground& ground) { return away(std::ranges::min(ground.colours, {}, away)); })
        ->name;
}

} // namespace terrace
