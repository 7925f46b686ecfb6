#include "draw/footholds.h"

#include <glm/common.hpp>

namespace terrace {
namespace {

/// Moves a drawable along the view ray.
void slideUp(Drawable& drawable, double pixels, const Projection& projection)
{
    drawable.foot.y += pixels;
    drawable.solid.ground = projection.pixelToGround(drawable.foot);
    drawable.solid.bottom += pixels;
    drawable.solid.top += pixels;
}

bool carries(const StagedLayer& below, const StagedLayer& above)
{
    const Layer& layer = *below.layer;
    if (!below.state.visible || layer.kind != LayerKind::Tiles)
        return false;
    return layer.role == LayerRole::Ground
        ? layer.thickness > 0
        : layer.role == LayerRole::Sorted && layer.keepsPicture && above.layer->keepsPicture;
}

} // namespace

Footholds::Footholds(const Stage& stage, const StagedLayer& staged)
    : m_stage(stage)
    , m_staged(staged)
{
}

double Footholds::blockHeight(const StagedLayer& layer, Cell cell) const
{
    const TileRef tile = layer.layer->tiles.at(cell);
    if (!tile || layer.layer->role == LayerRole::Ground)
        return tile ? layer.layer->thickness : 0;
    const TileForm& form = m_stage.looks().ofCell(tile, tile.tileId(), {}).form;
    return form.kind == TileForm::Kind::Block ? form.top : 0;
}

double Footholds::topSeenAt(Vec2 pixel, const StagedLayer& above) const
{
    const Grid& grid = m_stage.scene().grid;
    const double stride = m_stage.projection().cellSize().y / 3;
    for (int rank = above.rank - 1; rank >= 0; --rank) {
        const StagedLayer& below = m_stage.layers()[rank];
        if (!carries(below, above))
            continue;
        // A hair up, so that a foot in the middle of a hole doesn't catch the corner of the block in front.
        const Vec2 own = pixel - below.state.offset - Vec2(0, 1);
        const bool isFloor = below.layer->role == LayerRole::Ground;
        for (int step = isFloor ? 0 : 4; step >= 0; --step) {
            const Cell cell = grid.cellAt(own + Vec2(0, isFloor ? below.layer->thickness : step * stride));
            const double height = blockHeight(below, cell);
            if (height == 0 || grid.cellAt(own + Vec2(0, height)) != cell)
                continue;
            const Vec2 base = m_stage.projection().cellCentre(cell) + below.state.offset;
            return height + std::max(below.state.lift(), isFloor ? 0 : topSeenAt(base, below));
        }
    }
    return 0;
}

void Footholds::rest(Drawable& drawable, int groundHeight) const
{
    const double elevation = drawable.solid.bottom - groundHeight;
    const double top = topSeenAt(drawable.foot - Vec2(0, elevation), m_staged);
    if (top <= std::max(0.0, elevation))
        return;
    slideUp(drawable, top - elevation, m_stage.projection());
    drawable.walkable = drawable.walkable || drawable.solid.top == drawable.solid.bottom;
    if (drawable.painted)
        drawable.certainty = Certainty::Guessed;
}

bool Footholds::liesInsideBlock(Cell cell) const
{
    return std::ranges::any_of(std::span(m_stage.layers()).first(m_staged.rank), [&](const StagedLayer& below) {
        return carries(below, m_staged) && below.state.lift() + blockHeight(below, cell) > m_staged.state.lift() + 2;
    });
}

bool Footholds::coversOtherTiles(const Solid& solid, Cell cell) const
{
    constexpr double rim = 0.3;
    const Vec2 slid = m_staged.state.offset + Vec2(0, m_staged.state.lift());
    for (int y = floorToInt(solid.low().y + rim); y < solid.high().y - rim; ++y) {
        for (int x = floorToInt(solid.low().x + rim); x < solid.high().x - rim; ++x) {
            const Cell other = m_stage.scene().grid.cellAt(m_stage.projection().groundToPixel(Vec2(x, y) + 0.5) - slid);
            if (other != cell && m_staged.layer->tiles.at(other))
                return true;
        }
    }
    return false;
}

void Footholds::keepToCell(Drawable& drawable, Vec2 centre) const
{
    constexpr double thinnest = 0.125;
    const Projection& projection = m_stage.projection();
    // Art that is drawn wholly above its cell, such as the crown of an arch, hangs over it.
    const double reach = projection.outlineSize(drawable.solid.footprint + 1.0).y / 2;
    if (const double gap = centre.y - drawable.foot.y; gap >= reach - 1)
        slideUp(drawable, gap, projection);
    const Vec2 middle = projection.pixelToGround(centre);
    const Vec2 low = glm::clamp(drawable.solid.low(), middle - 0.5, middle + 0.5 - thinnest);
    const Vec2 high = glm::clamp(drawable.solid.high(), low + thinnest, middle + 0.5);
    if (lengthOf(high - low - drawable.solid.footprint) > 1e-6)
        drawable.certainty = Certainty::Guessed;
    drawable.solid.ground = (low + high) / 2.0;
    drawable.solid.footprint = high - low;
    drawable.foot = projection.groundToPixel(drawable.solid.ground);
}

void Footholds::settleTile(Drawable& drawable, Cell cell, const CellLook& art, int groundHeight) const
{
    if (drawable.certainty == Certainty::Stated) {
        rest(drawable, groundHeight);
        return;
    }
    const Projection& projection = m_stage.projection();
    const double lift = m_staged.state.lift();
    const Vec2 centre = projection.cellCentre(cell) + m_staged.state.offset + Vec2(0, lift);
    const bool isFlat = art.form.kind == TileForm::Kind::Flat || m_staged.layer->role != LayerRole::Sorted;
    const bool isBlock = !isFlat && art.form.kind == TileForm::Kind::Block;
    const bool isWide = art.look.picture->width() > projection.cellSize().x * 1.25;
    if (art.bottom != 0 || (isFlat && art.height > 0))
        drawable.certainty = Certainty::Guessed;
    if (isBlock || (isFlat && !isWide)) {
        // What hangs below the cell is a skirt, and no part of the solid.
        const double bottom = lift + groundHeight + (isFlat ? std::max(0.0, art.bottom) : 0);
        drawable.solid = {projection.pixelToGround(centre), {1, 1}, bottom, bottom + (isBlock ? art.form.top : 0)};
        drawable.foot = centre;
        drawable.walkable = drawable.walkable || isBlock;
    } else if (isFlat) {
        drawable.solid.top = drawable.solid.bottom;
    }

    const double before = drawable.solid.bottom;
    const bool statesItsHeight = lift > 0 && drawable.certainty == Certainty::PlainBox && !liesInsideBlock(cell);
    if (!statesItsHeight)
        rest(drawable, groundHeight);
    if (isFlat || isBlock || (isWide && !coversOtherTiles(drawable.solid, cell)))
        return;
    const double slid = std::clamp(drawable.foot.y - centre.y, 0.0, drawable.solid.bottom - before);
    keepToCell(drawable, centre + Vec2(0, slid));
}

} // namespace terrace
