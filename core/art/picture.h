#pragma once

#include "grid/geometry.h"

#include <memory>
#include <vector>

namespace terrace {

/// 0xAARRGGBB, premultiplied.
using Pixel = std::uint32_t;

constexpr int alphaOf(Pixel pixel)
{
    return static_cast<int>(pixel >> 24);
}

/// All four channels times `factor` / 255.
constexpr Pixel faded(Pixel pixel, std::uint32_t factor)
{
    const auto pair = [&](std::uint32_t channels) {
        const std::uint32_t product = (channels & 0x00FF00FF) * factor;
        return (product + (product >> 8 & 0x00FF00FF) + 0x00800080) >> 8 & 0x00FF00FF;
    };
    return pair(pixel) | pair(pixel >> 8) << 8;
}

constexpr Pixel over(Pixel top, Pixel bottom)
{
    return top + faded(bottom, 255 - (top >> 24));
}

/// Whether any channel differs by more than `tolerance`.
constexpr bool differsByMore(Pixel a, Pixel b, int tolerance)
{
    for (int shift = 0; a != b && shift < 32; shift += 8) {
        const int difference = static_cast<int>(a >> shift & 255) - static_cast<int>(b >> shift & 255);
        if (difference > tolerance || difference < -tolerance)
            return true;
    }
    return false;
}

/// Plain pixels, row by row.
class Picture {
public:
    Picture() = default;
    explicit Picture(Point size, Pixel fill = 0)
        : m_size(size)
        , m_pixels(static_cast<std::size_t>(size.x) * size.y, fill)
    {
    }

    int width() const { return m_size.x; }
    int height() const { return m_size.y; }
    Point size() const { return m_size; }
    Rect rect() const { return {0, 0, m_size.x, m_size.y}; }
    bool isEmpty() const { return m_pixels.empty(); }

    Pixel* row(int y) { return m_pixels.data() + static_cast<std::size_t>(y) * m_size.x; }
    const Pixel* row(int y) const { return m_pixels.data() + static_cast<std::size_t>(y) * m_size.x; }
    /// Clear outside the picture.
    Pixel at(int x, int y) const { return rect().contains(x, y) ? row(y)[x] : 0; }

    /// What lies outside the picture comes out clear.
    Picture copy(const Rect& part) const;
    /// Blends `other` over this one.
    void draw(const Picture& other, Point corner);
    /// The smallest rectangle around the pixels that are at least this opaque.
    Rect boundsOfAlpha(int atLeast = 1) const;

    bool operator==(const Picture&) const = default;

private:
    Point m_size{0, 0};
    std::vector<Pixel> m_pixels;
};

using PicturePtr = std::shared_ptr<const Picture>;

} // namespace terrace
