#include "land/border_art.h"

#include "edit/terrain_sets.h"
#include "grid/lattice.h"
#include "model/field.h"

#include <algorithm>

namespace terrace {
namespace {

enum class BorderStyle { River, Border, Fence };

/// Draws about the middle of a picture, with sizes in 64ths of a cell's width.
class BorderPen {
public:
    BorderPen(Picture& picture, double unit)
        : m_picture(picture)
        , m_unit(unit)
    {
    }

    void draw(BorderStyle style, Vec2 from, Vec2 to)
    {
        const auto along = [&](double share, double lift = 0) {
            return from + (to - from) * share - Vec2(0, lift * m_unit);
        };
        if (style == BorderStyle::River) {
            stroke(from, to, 3.4, 0xFF3F9FC8);
            stroke(along(0.3), along(0.6), 0.6, 0xFFA8DCEE);
        } else if (style == BorderStyle::Border) {
            for (const double start : {0.1, 0.6}) {
                stroke(along(start), along(start + 0.3), 1.8, 0xFF40181C);
                stroke(along(start), along(start + 0.3), 1.1, 0xFFE8503C);
            }
        } else {
            for (const double lift : {3.0, 6.5})
                stroke(along(0, lift), along(1, lift), 0.8, 0xFFB98550);
            for (const double share : {0.0, 0.5, 1.0})
                stroke(along(share), along(share, 8), 1.1, 0xFF6E4526);
        }
    }

private:
    void stroke(Vec2 from, Vec2 to, double radius, Pixel colour)
    {
        const Vec2 middle = Vec2(m_picture.size()) / 2.0;
        const Rect area = boundsOf(std::array{from + middle, to + middle})
                              .grown(ceilToInt(radius * m_unit) + 1)
                              .intersected(m_picture.rect());
        for (int y = area.top; y < area.bottom; ++y) {
            for (int x = area.left; x < area.right; ++x) {
                const double share = std::clamp(
                    radius * m_unit + 0.5 - distanceToSegment(Vec2(x, y) + 0.5 - middle, from, to), 0.0, 1.0);
                m_picture.row(y)[x] = over(faded(colour, roundToInt(share * 255)), m_picture.row(y)[x]);
            }
        }
    }

    Picture& m_picture;
    double m_unit;
};

} // namespace

BorderArt drawBorderArt(const Grid& grid, const std::function<std::string(const char*)>& translate)
{
    const double unit = std::max(0.4, grid.cellSize().x / 64);
    const int margin = ceilToInt(10 * unit);
    const Point frame = rounded(grid.cellSize()) + 2 * margin;
    const std::vector<Vec2> corners = grid.corners();
    const int count = static_cast<int>(corners.size());
    // Every choice among the sides that a cell stores, and each other side alone, for the rim of the map.
    std::vector<Sides> choices;
    for (Sides sides = 1; sides < 1 << count / 2; ++sides)
        choices.push_back(sides);
    for (int side = count / 2; side < count; ++side)
        choices.push_back(1 << side);
    const int columns = static_cast<int>(choices.size());

    TerrainSet set{.name = translate(translatable("Fields", "Borders")),
                   .kind = grid.isHex() ? TerrainKind::HexEdges : TerrainKind::Edges,
                   .use = TerrainUse::Lines};
    set.terrains = {{.name = translate(translatable("Fields", "Stream")), .colour = {0xFF3F9FC8}, .cost = 1},
                    {.name = translate(translatable("Fields", "Border")), .colour = {0xFFE8503C}},
                    {.name = translate(translatable("Fields", "Fence")), .colour = {0xFFB98550}, .blocked = true}};
    BorderArt art{Picture(frame * Point(columns, 3)),
                  {.name = set.name,
                   .tileWidth = frame.x,
                   .tileHeight = frame.y,
                   .columns = columns,
                   .tileCount = 3 * columns,
                   .offset = {-margin, margin}}};
    for (int id = 0; id < art.tileset.tileCount; ++id) {
        Picture picture(frame);
        for (int side = 0; side < count; ++side) {
            if ((choices[id % columns] >> side & 1) == 0)
                continue;
            BorderPen(picture, unit)
                .draw(static_cast<BorderStyle>(id / columns), corners[side], corners[(side + 1) % count]);
            set.marks[id].at(slotOfSide(set.kind, side)) = static_cast<std::uint8_t>(id / columns + 1);
        }
        art.sheet.draw(picture, art.tileset.frameOf(id).topLeft());
        art.tileset.tiles[id].solid.height = 0;
    }
    art.tileset.sheet.size = art.sheet.size();
    art.tileset.terrainSets = {std::move(set)};
    return art;
}

} // namespace terrace
