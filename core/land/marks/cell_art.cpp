#include "land/marks/cell_art.h"

#include "draw/placement.h"
#include "edit/terrain_sets.h"
#include "grid/lattice.h"

#include <algorithm>
#include <glm/geometric.hpp>
#include <numbers>

namespace terrace {

std::vector<CellArt> cellArtOf(const Tileset& tileset, std::span<const int> tileIds, const Grid& grid,
                               const ArtLibrary& art)
{
    std::vector<CellArt> tiles;
    for (const int id : tileIds) {
        if (const PicturePtr picture = art.tile(tileset, id); picture && !picture->isEmpty())
            tiles.push_back(
                {id, picture, tilePlacement(tileset, TileRef::of(tileset.id, id), picture->size(), grid).inverted()});
    }
    return tiles;
}

RegularCell::RegularCell(const Grid& grid)
    : m_grid(grid)
{
    const Vec2 origin = grid.axialToPixel({0, 0});
    m_toPixels = Affine{grid.axialToPixel({1, 0}) - origin, grid.axialToPixel({0, 1}) - origin}
        * Affine{fromAxial({1, 0}), fromAxial({0, 1})}.inverted();
}

Vec2 RegularCell::fromAxial(Axial axial) const
{
    return m_grid.isHex() ? Vec2(axial.q + axial.r / 2.0, axial.r * std::numbers::sqrt3 / 2) : Vec2(axial.q, axial.r);
}

Vec2 RegularCell::slot(TerrainKind kind, int slot) const
{
    return kind == TerrainKind::HexEdges ? middleOfSide(slot) : fromAxial(placeOfSquareSlot(slot)) / 2.0;
}

Vec2 RegularCell::middleOfSide(int side) const
{
    return fromAxial(directions(m_grid)[side]) / 2.0;
}

std::vector<Vec2> RegularCell::pixelsNear(Vec2 place, double reach, int fineness, double depth) const
{
    // A slanted outline is ragged, so its last pixels say nothing.
    const double inset =
        m_grid.shape == GridShape::Orthogonal ? 0 : std::min(0.06, 1.2 / std::min(m_grid.tileWidth, m_grid.tileHeight));
    const auto isInside = [&](Vec2 point) {
        double within = 1;
        for (const Axial way : directions(m_grid))
            within = std::min(within, 0.5 - inset - glm::dot(point, fromAxial(way)));
        return within > 0 && within < depth;
    };
    std::vector<Vec2> pixels;
    for (int y = -fineness; y < fineness; ++y) {
        for (int x = -fineness; x < fineness; ++x) {
            const Vec2 away = (Vec2(x, y) + 0.5) / static_cast<double>(fineness);
            if (lengthOf(away) <= 1 && isInside(place + away * reach))
                pixels.push_back(toPixels(place + away * reach));
        }
    }
    return pixels;
}

double coverageOf(const CellArt& art, std::span<const Vec2> pixels)
{
    double sum = 0;
    for (const Vec2 pixel : pixels)
        sum += alphaOf(art.at(pixel));
    return sum / 255 / static_cast<double>(std::max<std::size_t>(1, pixels.size()));
}

std::vector<double> likelyShifts(std::span<const CellArt> tiles, const Grid& grid)
{
    constexpr std::size_t mostTiles = 24;
    const std::vector<Vec2> outline = RegularCell(grid).pixelsNear({0, 0}, 0.75, 14);
    int room = 0;
    for (const CellArt& tile : tiles)
        room = std::max(room, tile.picture->height() - roundToInt(grid.cellSize().y));
    const int step = 1 + room / 100;
    std::map<int, double> covered;
    for (int shift = -room / step * step; shift <= room; shift += step) {
        for (std::size_t i = 0; i < tiles.size(); i += 1 + tiles.size() / mostTiles) {
            CellArt moved = tiles[i];
            moved.toPicture = moved.toPicture * Affine::shift({0, shift});
            covered[shift] += coverageOf(moved, outline);
        }
    }
    double most = 0;
    for (const auto& [shift, share] : covered)
        most = std::max(most, share);
    std::erase_if(covered, [&](const auto& entry) { return entry.second < most * 0.995; });
    std::vector<double> shifts{0};
    for (const int shift :
         covered.empty() ? std::vector<int>() : std::vector{covered.rbegin()->first, covered.begin()->first}) {
        if (std::ranges::none_of(shifts, [&](double known) { return std::abs(known - shift) <= 2; }))
            shifts.push_back(shift);
    }
    return shifts;
}

Reuse reuseAllowedBy(std::span<const CellArt> tiles, const Grid& grid)
{
    const Vec2 size = grid.cellSize();
    const bool isRegular = grid.isHex()
        ? std::abs(std::min(size.x, size.y) / std::max(size.x, size.y) - std::numbers::sqrt3 / 2) < 0.02
        : !grid.isDiamond() && size.x == size.y;
    Reuse allowed = isRegular ? Reuse::Turned : Reuse::Flipped;
    for (const CellArt& tile : tiles) {
        const Vec2 offCentre = tile.toPicture.origin - Vec2(tile.picture->size()) / 2.0;
        const Rect drawn = tile.toPicture.inverted().map(tile.picture->boundsOfAlpha(128));
        const bool isFlat = drawn.isEmpty() || std::max(-drawn.top, drawn.bottom) <= size.y / 2 + 2;
        allowed = std::min(allowed,
                           std::abs(offCentre.x) > 1                  ? Reuse::None
                               : isFlat && std::abs(offCentre.y) <= 1 ? allowed
                                                                      : Reuse::Mirrored);
    }
    return allowed;
}

} // namespace terrace
