#include "play/fading.h"

#include "draw/coverage.h"

namespace terrace {

void dim(Sprite& sprite, double share)
{
    sprite.opacity = static_cast<std::uint8_t>(sprite.opacity * share);
}

void Fading::advance(const Covers& covers, const Footing& player, double seconds)
{
    const std::vector<int> faded = covers.over(player);
    const double change = m_covers.empty() ? 1 : seconds / Covers::fadeSeconds;
    m_covers.resize(covers.list().size());
    for (int cover = 0; double& fade : m_covers)
        fade = std::clamp(fade + (std::ranges::binary_search(faded, cover++) ? change : -change), 0.0, 1.0);
}

double Fading::opacityOfCover(int cover) const
{
    return cover >= 0 && cover < std::ssize(m_covers) ? std::lerp(1.0, Covers::fadedOpacity, m_covers[cover]) : 1;
}

void Fading::fadeHiders(std::span<Sprite> sorted, std::size_t player, const std::vector<Thing>& floors)
{
    constexpr int fadeSteps = 6;
    constexpr int hidingAlpha = 104;
    constexpr int tolerated = 24; // Pixels: a tuft of grass hides nobody.
    std::map<Thing, int> hidden;
    for (std::size_t i = player + 1; i < sorted.size(); ++i) {
        if (sorted[i].drawable >= 0 && sorted[i].rect().intersects(sorted[player].rect()))
            findSharedPixel(sorted[i], sorted[player], Rect::everything(), hidingAlpha,
                            [&](int, int) { return ++hidden[sorted[i].thing] > tolerated; });
    }
    for (const auto& [thing, pixels] : hidden) {
        if (pixels > tolerated)
            m_hiders[thing] = std::min(m_hiders[thing] + 2, fadeSteps + 1);
    }
    for (const Thing& floor : floors)
        m_hiders.erase(floor);
    std::erase_if(m_hiders, [](const auto& fade) { return fade.second <= 1; });
    for (auto& [thing, fade] : m_hiders)
        --fade;
    for (Sprite& sprite : m_hiders.empty() ? std::span<Sprite>() : sorted) {
        if (const auto fade = m_hiders.find(sprite.thing); fade != m_hiders.end())
            dim(sprite, 1 - 0.6 * fade->second / fadeSteps);
    }
}

} // namespace terrace
