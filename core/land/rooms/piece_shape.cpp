#include "land/rooms/piece_shape.h"

#include "grid/lattice.h"

#include <algorithm>

namespace terrace {
namespace {

/// The solids of a tile, for asking about points that are measured from its cell's centre.
class PieceSolids {
public:
    PieceSolids(const CellLook& look, const Grid& grid)
        : m_projection(grid)
    {
        const Solid whole{m_projection.pixelToGround(look.foot), look.footprint, look.bottom,
                          look.bottom + look.height};
        for (const SolidPart& part : look.parts)
            m_solids.push_back(solidOfPart(whole, part));
        if (m_solids.empty())
            m_solids.push_back(whole);
    }

    double topAt(Vec2 pixel) const
    {
        const Vec2 ground = m_projection.pixelToGround(pixel);
        double top = 0;
        for (const Solid& solid : m_solids)
            top = solid.holds(ground) ? std::max(top, solid.topAt(ground)) : top;
        return top;
    }

    bool fills(Vec2 pixel, double z) const
    {
        const Vec2 ground = m_projection.pixelToGround(pixel);
        return std::ranges::any_of(m_solids, [&](const Solid& solid) {
            return solid.holds(ground) && solid.bottom <= z && solid.topAt(ground) > z;
        });
    }

private:
    Projection m_projection;
    std::vector<Solid> m_solids;
};

} // namespace

PieceShape shapeOfPiece(const Looks& looks, TileRef tile, const Grid& grid, double stepHeight)
{
    const CellLook& look = looks.ofCell(tile, tile.tileId(), {});
    PieceShape shape{.height = look.height};
    if (!look.look.picture || look.missing || look.height <= 0)
        return shape;
    const PieceSolids solids(look, grid);
    const std::vector<Vec2> corners = grid.corners();
    const int count = static_cast<int>(corners.size());
    const double middle = solids.topAt({0, 0});
    int highSides = 0;
    double steepest = look.height / 3;
    for (int side = 0; side < count; ++side) {
        const auto anyAcross = [&](double along, const auto& test) {
            const Vec2 onEdge = corners[side] + (corners[(side + 1) % count] - corners[side]) * along;
            const Vec2 outwards = (corners[side] + corners[(side + 1) % count]) / 2.0;
            return std::ranges::any_of(std::array{0.06, 0.2, 0.34},
                                       [&](double inwards) { return test(onEdge - outwards * inwards); });
        };
        const auto isHigh = [&](Vec2 pixel) { return solids.topAt(pixel) > std::max(stepHeight, look.height / 3); };
        const Vec2 near = (corners[side] + corners[(side + 1) % count]) * 0.35;
        if (const double rise = solids.topAt(near) - solids.topAt(-near);
            rise > steepest && middle > solids.topAt(-near) + rise / 5 && middle < solids.topAt(near) - rise / 5) {
            steepest = rise;
            shape.uphill = 1 << side;
        }
        if (!std::ranges::all_of(std::array{0.15, 0.35, 0.5, 0.65, 0.85},
                                 [&](double along) { return anyAcross(along, isHigh); }))
            continue;
        ++highSides;
        shape.walls |= middle <= stepHeight ? 1 << side : 0;
        shape.doorways |=
            anyAcross(0.5, [&](Vec2 pixel) { return solids.fills(pixel, stepHeight + 1); }) ? 0 : 1 << side;
    }
    shape.doorways &= shape.walls;
    shape.fillsCell = highSides == count && shape.uphill == 0 && !look.walkable && solids.fills({0, 0}, stepHeight + 1);
    return shape;
}

} // namespace terrace
