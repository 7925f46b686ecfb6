#include "draw/composite.h"

#include "draw/blend.h"

#include <array>
#include <bit>

namespace terrace {
namespace {

void blendRow(const Pixel* source, int stride, Pixel* target, int count, std::uint32_t opacity)
{
    if (opacity < 255) {
        for (int i = 0; i < count; ++i, source += stride)
            target[i] = over(faded(*source, opacity), target[i]);
        return;
    }
    for (int i = 0; i < count; ++i, source += stride) {
        const Pixel pixel = *source;
        if (pixel >= 0xFF000000)
            target[i] = pixel;
        else if (pixel != 0)
            target[i] = over(pixel, target[i]);
    }
}

void mixRow(const Pixel* source, int stride, Pixel* target, int count, const Sprite& sprite)
{
    for (int i = 0; i < count; ++i, source += stride) {
        if (*source != 0)
            target[i] = blended(sprite.blend, *source, target[i], sprite.opacity);
    }
}

/// Reduced views sample the scene on a coarser lattice and average that. Shrinking each tile by itself would
/// soften its edge and open seams between neighbours.
int sampleStep(double scale)
{
    int step = 1;
    while (step < (1 << 20) && step * 2 * scale <= 0.67)
        step *= 2;
    return step;
}

Rect samplesOf(const Rect& view, double scale)
{
    const double ratio = 1 / (scale * sampleStep(scale));
    return {floorToInt(view.left * ratio), floorToInt(view.top * ratio), ceilToInt(view.right * ratio),
            ceilToInt(view.bottom * ratio)};
}

Picture enlarged(const Picture& source, const Rect& samples, const Rect& view, double scale)
{
    const auto nearest = [&](int at, int first, int count) {
        return std::clamp(floorToInt((at + 0.5) / scale) - first, 0, count - 1);
    };
    std::vector<int> columns(view.width());
    for (int x = 0; x < view.width(); ++x)
        columns[x] = nearest(view.left + x, samples.left, samples.width());
    Picture result(view.size());
    for (int y = 0; y < view.height(); ++y) {
        const Pixel* row = source.row(nearest(view.top + y, samples.top, samples.height()));
        std::ranges::transform(columns, result.row(y), [&](int x) { return row[x]; });
    }
    return result;
}

/// The samples under one pixel of the view, with weights that add up to 256.
struct Taps {
    int first = 0;
    int count = 0;
    std::array<std::uint32_t, 4> weights{};
};

std::vector<Taps> tapsAlong(int from, int to, double ratio, int firstSample, int sampleCount)
{
    std::vector<Taps> all;
    for (int at = from; at < to; ++at) {
        const double start = at * ratio - firstSample;
        Taps taps{std::clamp(floorToInt(start), 0, sampleCount - 1)};
        for (int given = 0; given < 256; ++taps.count) {
            const bool last = taps.count == 3 || taps.first + taps.count + 1 == sampleCount;
            const int upTo =
                last ? 256 : std::clamp(roundToInt((taps.first + taps.count + 1 - start) / ratio * 256), given, 256);
            taps.weights[taps.count] = upTo - given;
            given = upTo;
        }
        all.push_back(taps);
    }
    return all;
}

Pixel averaged(const Pixel* source, std::ptrdiff_t stride, const Taps& taps)
{
    std::uint32_t even = 0x00800080;
    std::uint32_t odd = 0x00800080;
    for (int i = 0; i < taps.count; ++i) {
        const Pixel pixel = source[(taps.first + i) * stride];
        even += (pixel & 0x00FF00FF) * taps.weights[i];
        odd += (pixel >> 8 & 0x00FF00FF) * taps.weights[i];
    }
    return (even >> 8 & 0x00FF00FF) | (odd & 0xFF00FF00);
}

Picture reduced(const Picture& source, const Rect& samples, const Rect& view, double ratio)
{
    const std::vector<Taps> columns = tapsAlong(view.left, view.right, ratio, samples.left, samples.width());
    const std::vector<Taps> rows = tapsAlong(view.top, view.bottom, ratio, samples.top, samples.height());
    Picture result(view.size());
    std::vector<Pixel> line(source.width());
    for (int y = 0; y < view.height(); ++y) {
        for (int x = 0; x < source.width(); ++x)
            line[x] = averaged(source.row(0) + x, source.width(), rows[y]);
        for (int x = 0; x < view.width(); ++x)
            result.row(y)[x] = averaged(line.data(), 1, columns[x]);
    }
    return result;
}

} // namespace

void composite(std::span<const Sprite> sprites, Picture& target, Point origin, int step)
{
    const int shift = std::countr_zero(static_cast<unsigned>(step));
    const Rect bounds = Rect::at(origin, target.size());
    const auto firstSampleFrom = [&](int pixel) { return (pixel - step / 2 + step - 1) >> shift; };
    for (const Sprite& sprite : sprites) {
        const Rect rect = sprite.rect();
        const Rect area = bounds.intersected({firstSampleFrom(rect.left), firstSampleFrom(rect.top),
                                              firstSampleFrom(rect.right), firstSampleFrom(rect.bottom)});
        if (area.isEmpty())
            continue;
        const int firstColumn = area.left * step + step / 2 - rect.left;
        for (int y = area.top; y < area.bottom; ++y) {
            const Pixel* from = sprite.picture->row(y * step + step / 2 - rect.top) + firstColumn;
            Pixel* to = target.row(y - origin.y) + (area.left - origin.x);
            if (sprite.blend == BlendMode::Normal)
                blendRow(from, step, to, area.width(), sprite.opacity);
            else
                mixRow(from, step, to, area.width(), sprite);
        }
    }
}

Rect sceneAreaOf(const Rect& view, double scale)
{
    const Rect samples = samplesOf(view, scale);
    const auto toScene = [step = static_cast<double>(sampleStep(scale))](int sample) {
        return floorToInt(sample * step);
    };
    return {toScene(samples.left), toScene(samples.top), toScene(samples.right), toScene(samples.bottom)};
}

bool mixesWithBackdrop(const DrawList& list)
{
    return std::ranges::any_of(list.sprites, [](const Sprite& sprite) { return sprite.blend != BlendMode::Normal; });
}

Picture paintView(const DrawList& list, const Rect& view, double scale, Pixel backdrop)
{
    if (view.isEmpty())
        return {};
    const int step = sampleStep(scale);
    const Rect samples = samplesOf(view, scale);
    Picture picture(samples.size(), backdrop);
    composite(list.sprites, picture, samples.topLeft(), step);
    if (scale == 1)
        return picture;
    return scale > 1 ? enlarged(picture, samples, view, scale) : reduced(picture, samples, view, 1 / (scale * step));
}

} // namespace terrace
