#include "support/tile_factory.h"

#include <random>

namespace terrace::test {
namespace {

class ArtMaker {
public:
    explicit ArtMaker(unsigned seed)
        : m_random(seed)
    {
        chooseGrid();
        const int width = m_art.grid.tileWidth;
        m_soft = !m_outlined && width >= 32 && trait("soft", 50);
        m_thickness = !m_outlined && trait("thick", 45)
            ? std::max(3, width * between(10, m_art.grid.isDiamond() ? 58 : 36) / 100)
            : 0;
        m_trees = trait("trees", 40);
        m_keyed = !m_soft && trait("keyed", 20);
        m_shadow = !m_keyed && width >= 32 && trait("shadow", 20);
        m_grain = trait("textured", 60) ? between(4, 14) : 0;
        const int pad = m_shadow || trait("padded", 50) ? std::max(2, width * between(8, 20) / 100) : 0;
        m_corner = {pad, pad + (m_trees ? width / 2 : 0)};
        m_art.sheet.frame = m_corner + Point(width, m_art.grid.tileHeight + m_thickness) + pad + (m_outlined ? 1 : 0);
    }

    KnownArt make()
    {
        const bool isSheet = trait("sheet", 60);
        const int most = m_art.grid.tileWidth > 200 ? 2 : 5;
        const Point count = isSheet ? Point(between(2, most), between(1, most)) : Point(1);
        const bool mostlyProps = count.x * count.y >= 8 && trait("props", 35);
        if (isSheet && trait("spaced", 35))
            m_art.sheet = {m_art.sheet.frame, between(0, 3), between(1, 4)};
        const auto& [frame, margin, spacing, key] = m_art.sheet;
        m_art.picture = Picture(count * (frame + spacing) - spacing + 2 * margin, m_keyed ? 0xFFFF00FF : 0);
        for (int i = 0; i < count.x * count.y; ++i) {
            const auto place = std::div(i, count.x);
            m_art.picture.draw(mostlyProps && i % 4 != 1 ? prop() : tile(),
                               Point(place.rem, place.quot) * (frame + spacing) + margin);
        }
        return m_art;
    }

private:
    int between(int low, int high) { return low + static_cast<int>(m_random() % (high - low + 1)); }

    bool trait(const char* name, int percent)
    {
        const bool has = between(1, 100) <= percent;
        if (has)
            m_art.traits += std::string(name) + ' ';
        return has;
    }

    void chooseGrid()
    {
        const int size = between(1, 100);
        int width = size <= 25 ? between(14, 31) : size <= 92 ? between(32, 140) : between(200, 512);
        m_outlined = width < 48 && trait("outlined", 25);
        if (m_outlined || !trait("odd", 30))
            width &= ~1;
        const int kind = between(0, 2);
        const double squash = trait("squashed", 50) ? between(60, 95) / 100.0 : 1;
        if (kind == 0) {
            m_art.grid = {.tileWidth = width,
                          .tileHeight = roundToInt(width * (squash < 1 ? between(45, 70) / 100.0 : 0.5))};
        } else if (kind == 1) {
            const int inset = std::max(3, roundToInt(width * 0.2887 * squash));
            const int side = roundToInt(inset * between(170, 230) / 100.0);
            m_art.grid = {GridShape::Hexagonal, width, 2 * inset + side, side};
        } else {
            const int inset = roundToInt(width * between(22, 28) / 100.0);
            m_art.grid = {GridShape::Hexagonal, width, roundToInt(width * 0.866 * squash), width - 2 * inset,
                          Shifted::Columns};
        }
    }

    Pixel colour() { return 0xFF000000 | between(70, 210) << 16 | between(90, 220) << 8 | between(50, 200); }

    Pixel shaded(Pixel base, int brightness)
    {
        return faded(base, std::clamp(brightness + between(-m_grain, m_grain) * 2, 0, 255)) | 0xFF000000;
    }

    /// Fills the pixels for which `shade` gives a colour, from four samples if edges are soft.
    template <typename Shade>
    void fill(Picture& picture, Shade&& shade)
    {
        for (int y = 0; y < picture.height(); ++y) {
            for (int x = 0; x < picture.width(); ++x) {
                Pixel sum = m_soft ? 0 : shade(Vec2(x, y) + 0.5);
                for (const Vec2 at : {Vec2(0.375, 0.125), Vec2(0.875, 0.375), Vec2(0.125, 0.625), Vec2(0.625, 0.875)})
                    sum += m_soft ? shade(Vec2(x, y) + at) >> 2 & 0x3F3F3F3F : 0;
                picture.row(y)[x] = over(alphaOf(sum) >= 252 ? sum | 0xFF000000 : sum, picture.row(y)[x]);
            }
        }
    }

    void addTree(Picture& picture, Vec2 foot, double radius)
    {
        const Pixel leaves = colour();
        fill(picture, [&](Vec2 at) -> Pixel {
            if (lengthOf(at - foot + Vec2(0, 2.2 * radius)) < radius)
                return shaded(leaves, 200);
            return std::abs(at.x - foot.x) < radius / 4 + 0.3 && at.y < foot.y && at.y > foot.y - 2 * radius
                ? 0xFF604020
                : 0;
        });
    }

    Picture prop()
    {
        Picture picture(m_art.sheet.frame);
        const double radius = std::min(m_art.grid.tileWidth * between(12, 30) / 100.0, picture.height() / 3.6);
        addTree(picture, {picture.width() / 2.0, picture.height() - 1}, radius);
        return picture;
    }

    Picture tile()
    {
        const Grid& grid = m_art.grid;
        const Vec2 half = Vec2(grid.tileWidth, grid.tileHeight) / 2.0 + (m_outlined ? 0.5 : 0);
        const Vec2 centre = Vec2(m_corner) + half;
        const bool flat = grid.shifted == Shifted::Columns;
        const double side = grid.isHex() ? (grid.hexSide + (m_outlined ? 1 : 0)) / 2.0 : 0;
        // Half the height of the top face in a column; negative beside it.
        const auto reach = [&](double x) {
            const double away = std::abs(x - centre.x);
            if (away > half.x)
                return -1e9;
            return flat ? half.y * std::min(1.0, (half.x - away) / (half.x - side))
                        : half.y - (half.y - side) * away / half.x;
        };
        const auto onTop = [&](Vec2 at) { return std::abs(at.y - centre.y) <= reach(at.x); };

        Picture picture(m_art.sheet.frame);
        if (m_shadow)
            fill(picture, [&](Vec2 at) {
                return onTop(at - Vec2(m_corner.x * 0.7, m_thickness + m_corner.x * 0.7)) ? 0x60000000U : 0;
            });
        const Pixel top = colour();
        const Pixel wall = between(0, 1) == 0 ? top : colour();
        fill(picture, [&](Vec2 at) -> Pixel {
            if (onTop(at)) {
                const bool rim = m_outlined
                    && !(onTop(at + Vec2(1, 0)) && onTop(at - Vec2(1, 0)) && onTop(at + Vec2(0, 1))
                         && onTop(at - Vec2(0, 1)));
                return shaded(top, rim ? 120 : 228);
            }
            const double below = at.y - centre.y - reach(at.x);
            return below > 0 && below <= m_thickness ? shaded(wall, at.x < centre.x ? 175 : 125) : 0;
        });
        for (int trees = m_trees ? between(0, 2) : 0; trees > 0; --trees)
            addTree(picture, centre + Vec2(half.x * between(-45, 45) / 100.0, half.y * between(-30, 20) / 100.0),
                    half.x * between(20, 32) / 100.0);
        return picture;
    }

    std::mt19937 m_random;
    KnownArt m_art{};
    Point m_corner{0, 0}; ///< Of the top face's box, in a frame.
    int m_thickness = 0;
    int m_grain = 0;
    bool m_outlined = false;
    bool m_soft = false;
    bool m_trees = false;
    bool m_keyed = false;
    bool m_shadow = false;
};

} // namespace

KnownArt knownArt(unsigned seed)
{
    return ArtMaker(seed).make();
}

} // namespace terrace::test
