#include "art/shapes/doorway.h"

#include "art/shapes/outline_fit.h"

namespace terrace::shapes {
namespace {

constexpr double narrowestDoor = 0.25; ///< Cells, as drawn.
constexpr double narrowestPassage = 0.45; ///< Cells, as walked.

/// The wall under a flat top. A post that is flush with its face and with one of its ends tells how high it is.
std::optional<Block> wallUnder(const Block& top, int along, const Blocks& standing)
{
    std::optional<Block> wall;
    for (const Block& post : standing) {
        const double height = post.high[1 - along] - top.high[1 - along];
        const double off = std::min(std::abs(post.high[along] - top.high[along] - height),
                                    std::abs(post.low[along] - top.low[along] - height));
        if (off < 0.07 && post.size()[1 - along] > top.size()[1 - along] * 0.7 && (!wall || 2 * height < wall->top)) {
            wall = {top.low + height, top.high + height, 0, 2 * height};
            // Like a plain wall's box, it holds the plinth, and is that much lower.
            const double plinth = wall->low[1 - along] - post.low[1 - along];
            if (plinth > 0 && plinth < 0.07) {
                wall->low[1 - along] -= plinth;
                wall->top -= 2 * plinth;
            }
        }
    }
    return wall;
}

/// The widest stretch of a wall, between two blocks, in which nothing stands.
Block widestGap(const Block& wall, int along, Blocks standing)
{
    std::erase_if(standing, [&](const Block& block) { return block.shared(wall).area() <= 0; });
    std::ranges::sort(standing, {}, [&](const Block& block) { return block.low[along]; });
    Block gap = wall;
    gap.high[along] = gap.low[along];
    double reached = wall.low[along];
    for (const Block& block : standing) {
        if (reached > wall.low[along] && block.low[along] - reached > gap.size()[along]) {
            gap.low[along] = reached;
            gap.high[along] = block.low[along];
        }
        reached = std::max(reached, block.high[along]);
    }
    return gap;
}

} // namespace

Blocks doorwayOf(const Blocks& standing, const Silhouette& art)
{
    const Block top = flatTopOf(art);
    const int along = top.size().x > top.size().y ? 0 : 1;
    const std::optional<Block> wall = isWall(art) ? wallUnder(top, along, standing) : std::nullopt;
    if (!wall || wall->top < 1.5)
        return {};
    Block lintel = widestGap(*wall, along, standing);
    if (lintel.size()[along] < narrowestDoor)
        return {};

    std::vector<double> clearances;
    for (const Silhouette::Column& column : art.columns()) {
        if (!column.isEmpty() && column.across > lintel.left() && column.across < lintel.right())
            clearances.push_back(lintel.frontAt(column.across) - column.bottom);
    }
    lintel.bottom = std::clamp(quantile(clearances, 0.7), headroomUnder(wall->top), 0.98 * wall->top);

    const double widening = std::max(0.0, narrowestPassage - lintel.size()[along]) / 2;
    Block farPost = *wall;
    Block nearPost = *wall;
    farPost.high[along] = lintel.low[along] = std::max(lintel.low[along] - widening, wall->low[along] + 0.05);
    nearPost.low[along] = lintel.high[along] = std::min(lintel.high[along] + widening, wall->high[along] - 0.05);
    return {farPost, nearPost, lintel};
}

} // namespace terrace::shapes
