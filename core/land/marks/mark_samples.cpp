#include "land/marks/mark_samples.h"

#include "model/job_scope.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>
#include <unordered_map>

namespace terrace {
namespace {

constexpr int paletteSize = 32;

/// Lightness and two axes of hue. Hue counts for more, as light and shade change it less.
using Shade = std::array<float, 3>;

Shade shadeOf(Pixel pixel)
{
    const auto channel = [&](int shift) {
        return static_cast<float>(pixel >> shift & 255) / static_cast<float>(alphaOf(pixel));
    };
    const float red = channel(16);
    const float green = channel(8);
    const float blue = channel(0);
    return {(red + 2 * green + blue) / 4, (red - green) * 1.5F, (red + green) / 2 - blue};
}

/// The pixels around one mark that are not clear.
struct MarkPatch {
    std::vector<Pixel> pixels;
    float coverage = 0;
};

/// Where coverage parts into two groups, by Otsu's method; 0 unless the lower one is next to nothing.
float clearBelow(const std::vector<MarkPatch>& patches)
{
    std::vector<float> sorted(patches.size());
    std::ranges::transform(patches, sorted.begin(), &MarkPatch::coverage);
    std::ranges::sort(sorted);
    const auto count = static_cast<float>(sorted.size());
    const float all = std::accumulate(sorted.begin(), sorted.end(), 0.0F);
    float limit = 0;
    float widest = 0;
    float lower = 0;
    for (std::size_t i = 1; i < sorted.size(); ++i) {
        lower += sorted[i - 1];
        const auto below = static_cast<float>(i);
        const float low = lower / below;
        const float high = (all - lower) / (count - below);
        if (const float spread = below * (count - below) * (high - low) * (high - low);
            spread > widest && low < high / 3) {
            widest = spread;
            limit = (sorted[i - 1] + sorted[i]) / 2;
        }
    }
    return limit;
}

std::array<float, 4> colourAndGrain(const MarkPatch& patch)
{
    std::array<float, 4> row{};
    const auto count = static_cast<float>(std::max<std::size_t>(1, patch.pixels.size()));
    for (const Pixel pixel : patch.pixels) {
        const Shade shade = shadeOf(pixel);
        for (std::size_t i = 0; i < shade.size(); ++i)
            row.at(i) += shade.at(i) / count;
    }
    for (const Pixel pixel : patch.pixels)
        row[3] += std::abs(shadeOf(pixel)[0] - row[0]) / count;
    return row;
}

/// Along an outline, where a colour lies matters too.
std::array<float, 12> colourByQuarters(const MarkPatch& patch)
{
    std::array<float, 12> row{};
    const std::size_t count = patch.pixels.size();
    for (std::size_t i = 0; i < count; ++i) {
        const Shade shade = shadeOf(patch.pixels[i]);
        for (std::size_t channel = 0; channel < shade.size(); ++channel)
            row.at(i * 4 / count * 3 + channel) += shade.at(channel) * 4 / static_cast<float>(count);
    }
    return row;
}

/// The colours that these patches are made of, and how much of each a pixel has.
class ShadePalette {
public:
    explicit ShadePalette(const std::vector<MarkPatch>& patches)
    {
        constexpr std::size_t mostPixels = 3000;
        std::size_t count = 0;
        for (const MarkPatch& patch : patches)
            count += patch.pixels.size();
        Features shades(3);
        const std::size_t stride = (count / mostPixels) | 1;
        for (std::size_t seen = 0; const MarkPatch& patch : patches) {
            for (const Pixel pixel : patch.pixels) {
                if (seen++ % stride == 0)
                    shades.add(shadeOf(pixel));
            }
        }
        std::vector<int> labels = kMeans(shades, paletteSize);
        const int colours = compactLabels(labels);
        m_shades = meansOf(shades, labels, colours);
        for (int i = 0; i < colours; ++i) {
            float nearest = 1;
            for (int other = 0; other < colours; ++other)
                nearest = other == i ? nearest : std::min(nearest, squaredDistance(m_shades[i], m_shades[other]));
            m_blur += std::sqrt(nearest) / static_cast<float>(colours);
        }
    }

    /// Their square roots, whose distance is Hellinger's. Like colours share a pixel, so that they stay alike.
    std::array<float, paletteSize> sharesIn(const MarkPatch& patch)
    {
        std::array<float, paletteSize> counts{};
        for (const Pixel pixel : patch.pixels) {
            const auto [known, isNew] = m_nearest.try_emplace(pixel);
            if (isNew)
                known->second = nearestRow(m_shades, shadeOf(pixel));
            ++counts.at(known->second);
        }
        std::array<float, paletteSize> shares{};
        for (int from = 0; from < m_shades.size(); ++from) {
            for (int to = 0; counts.at(from) > 0 && to < m_shades.size(); ++to)
                shares.at(to) +=
                    counts.at(from) * std::exp(-squaredDistance(m_shades[from], m_shades[to]) / (m_blur * m_blur));
        }
        const float all = std::accumulate(shares.begin(), shares.end(), 1e-9F);
        for (float& share : shares)
            share = std::sqrt(share / all);
        return shares;
    }

private:
    Features m_shades;
    float m_blur = 1e-4F;
    std::unordered_map<Pixel, int> m_nearest;
};

} // namespace

std::vector<MarkSamples> sampleMarks(std::span<const CellArt> tiles, std::span<const std::vector<Vec2>> places,
                                     double shift)
{
    std::vector<MarkPatch> patches(tiles.size() * places.size());
    for (std::size_t slot = 0; slot < places.size(); ++slot) {
        const std::vector<Vec2>& near = places[slot];
        for (std::size_t tile = 0; tile < tiles.size(); ++tile) {
            stopIfCancelled();
            MarkPatch& patch = patches[tile * places.size() + slot];
            for (const Vec2 at : near) {
                const Pixel pixel = tiles[tile].at(at + Vec2(0, shift));
                patch.coverage += static_cast<float>(alphaOf(pixel)) / 255 / static_cast<float>(near.size());
                if (alphaOf(pixel) >= 64)
                    patch.pixels.push_back(pixel);
            }
        }
    }
    const float clear = clearBelow(patches);
    std::vector<bool> isClear;
    for (MarkPatch& patch : patches) {
        isClear.push_back(patch.coverage < clear || patch.pixels.empty());
        if (isClear.back())
            patch.pixels.clear();
    }
    MarkSamples byColour{Features(4), isClear};
    MarkSamples byShares{Features(paletteSize), isClear};
    MarkSamples byQuarters{Features(12), isClear};
    ShadePalette palette(patches);
    for (const MarkPatch& patch : patches) {
        byColour.rows.add(colourAndGrain(patch));
        byShares.rows.add(palette.sharesIn(patch));
        byQuarters.rows.add(colourByQuarters(patch));
    }
    return {std::move(byColour), std::move(byShares), std::move(byQuarters)};
}

} // namespace terrace
