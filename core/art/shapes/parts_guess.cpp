#include "art/shapes/parts_guess.h"

#include "art/shapes/doorway.h"
#include "art/shapes/ground_plan.h"
#include "art/shapes/overhangs.h"
#include "art/shapes/row_openings.h"
#include "art/shapes/walkable_shapes.h"

namespace terrace {
namespace {

using shapes::Block;
using shapes::Blocks;

/// To a quarter of a cell where that is surely meant, and else to a sixty-fourth.
double snapped(double cells)
{
    const double quarters = std::round(cells * 4) / 4;
    return std::abs(cells - quarters) <= 0.025 ? quarters : std::round(cells * 64) / 64;
}

/// Rounds the blocks, so that they read well and meet exactly.
ArtSolid solidOfBlocks(const Blocks& blocks, const Grid& grid)
{
    const Vec2 step = grid.step();
    const Block around = shapes::blockAround(blocks);
    const auto cells = [&](Vec2 point) {
        return Vec2(snapped(point.x - around.low.x), snapped(point.y - around.low.y));
    };
    ArtSolid solid{.footprint = {0, 0}};
    for (const Block& block : blocks) {
        const Vec2 corner = cells(block.low);
        const double z = std::round(block.bottom * step.y);
        const SolidPart part{corner,
                             glm::max(cells(block.high) - corner, 1.0 / 64),
                             z,
                             std::max(1.0, std::round(block.top * step.y) - z),
                             block.walkable,
                             block.rises};
        solid.footprint = glm::max(solid.footprint, part.corner + part.size);
        solid.height = std::max(solid.height, part.z + part.height);
        solid.parts.push_back(part);
    }
    const Vec2 middle = around.low + solid.footprint / 2.0;
    solid.pivot = (grid.isDiamond() ? Vec2(middle.x - middle.y, middle.x + middle.y) : middle) * step;
    return solid;
}

ArtSolid asFloor(ArtSolid box)
{
    box.parts = {{.size = box.footprint, .height = box.height, .walkable = true}};
    return box;
}

Block blockOfBox(const ArtSolid& box, Vec2 step)
{
    const Vec2 seen = box.pivot / step;
    const Vec2 middle = Vec2(seen.y + seen.x, seen.y - seen.x) / 2.0;
    return {middle - box.footprint / 2.0, middle + box.footprint / 2.0, 0, box.height / step.y};
}

/// The quick guess is exact where it is right, so it is kept for a block that is much like it.
bool isMuchLike(const Block& block, const Block& box)
{
    const Vec2 off = glm::max(glm::abs(block.low - box.low), glm::abs(block.high - box.high));
    return std::max(off.x, off.y) <= 0.13;
}

/// A tree stops walkers at its trunk alone, so its crown is a part only above their heads.
Blocks treeOn(const shapes::Foot& trunk, const shapes::Silhouette& art)
{
    Block stem = shapes::reachOf(trunk, art);
    stem.top = stem.low.x + stem.low.y - art.top();
    const Blocks fitted = shapes::withOverhangs({stem}, {trunk}, art);
    if (fitted.size() == 1 || stem.top < shapes::usualWalkerHeight + 1)
        return {stem};
    Block crown = shapes::blockAround(fitted);
    crown.bottom = std::max(fitted.back().bottom, shapes::usualWalkerHeight);
    crown.top = std::max(crown.top, crown.bottom + 0.25);
    stem.top = crown.bottom;
    return {stem, crown};
}

Blocks blocksOf(const Block& box, const shapes::Silhouette& art)
{
    if (const auto trunk = shapes::trunkOf(art))
        return treeOn(*trunk, art);
    const std::vector<shapes::Foot> feet = shapes::findFeet(art);
    const Blocks standing = shapes::standingBlocks(feet, art);
    if (Blocks doorway = shapes::doorwayOf(standing, art); !doorway.empty())
        return doorway;
    Block around = shapes::reachOf(feet.front(), art);
    for (const shapes::Foot& foot : feet)
        around = around.united(shapes::reachOf(foot, art));
    if (const auto wedge = shapes::wedgeOn(isMuchLike(around, box) ? box : around, art))
        return {*wedge};
    if (shapes::isMass(feet, art))
        return shapes::standingBlocks({shapes::footOfMass(art)}, art);
    return shapes::withOverhangs(standing, feet, art);
}

ArtSolid onDiamonds(const ArtSolid& quick, const shapes::Silhouette& art, const Grid& grid)
{
    const Block box = blockOfBox(quick, grid.step());
    if (const auto slab = shapes::slabOf(art))
        return quick.height <= 0 ? quick : isMuchLike(*slab, box) ? asFloor(quick) : solidOfBlocks({*slab}, grid);

    const Blocks blocks = blocksOf(box, art);
    if (blocks.size() > 1 || blocks.front().rises != Rise::None)
        return solidOfBlocks(blocks, grid);
    if (isMuchLike(blocks.front(), box))
        return quick;
    ArtSolid single = solidOfBlocks(blocks, grid);
    single.parts.clear();
    return single;
}

} // namespace

ArtSolid guessParts(const Picture& picture, const Grid& grid)
{
    ArtSolid quick = guessSolid(picture, grid);
    if (quick.certainty == Certainty::PlainBox)
        return quick.height > 0 && shapes::isSlab(quick.footprint, quick.height / grid.step().y) ? asFloor(quick)
                                                                                                 : quick;
    if (quick.height <= 0 && quick.footprint == Vec2(1, 1))
        return quick;
    const shapes::Silhouette art(picture, grid.step());
    if (art.count() < 4)
        return quick;
    if (grid.isDiamond())
        return onDiamonds(quick, art, grid);
    const Blocks gate = shapes::gateOnRows(art);
    return gate.empty() ? quick : solidOfBlocks(gate, grid);
}

} // namespace terrace
