#include "analysis/orders.h"

#include "depth/rect_index.h"
#include "draw/framing.h"

#include <numeric>

namespace terrace {
namespace {

/// Bases are numbered 0 for the scene's own, and then one for each region.
int orderBaseIndexAt(const Scene& scene, Vec2 ground)
{
    int index = static_cast<int>(scene.regions->size());
    while (index > 0 && !polygonContains((*scene.regions)[index - 1].outline, ground))
        --index;
    return index;
}

OrderBase orderBaseOf(const Scene& scene, int index)
{
    if (index == 0)
        return {depthOfGround(scene, {0, 0}), scene.depth.baseOrder};
    const Region& region = (*scene.regions)[index - 1];
    return {depthOfGround(scene, region.basePoint), region.baseOrder};
}

std::vector<OrderBase> orderBasesOf(const Scene& scene)
{
    std::vector<OrderBase> bases;
    for (int index = 0; index <= std::ssize(*scene.regions); ++index)
        bases.push_back(orderBaseOf(scene, index));
    return bases;
}

Pieces cutWholeScene(const Stage& stage)
{
    return cutPieces(stage, artFrame(stage), {.sortedOnly = true});
}

std::vector<BasedDepth> basedDepthsOf(const Scene& scene, const Pieces& cut)
{
    std::vector<BasedDepth> depths;
    depths.reserve(cut.pieces.size());
    for (const Piece& piece : cut.pieces) {
        const Drawable& drawable = cut.list.drawables[cut.list.sprites[piece.sprite].drawable];
        depths.push_back({piece.depth, orderBaseIndexAt(scene, drawable.solid.ground)});
    }
    return depths;
}

/// Joins the bases of pieces that overlap.
std::vector<int> orderFamiliesOf(const Pieces& cut, std::span<const BasedDepth> depths, std::size_t baseCount)
{
    std::vector<int> families(baseCount);
    std::iota(families.begin(), families.end(), 0);
    if (baseCount == 1)
        return families;
    std::vector<Rect> parts(cut.pieces.size());
    std::ranges::transform(cut.pieces, parts.begin(), &Piece::part);
    RectIndex(std::move(parts)).forEachPair([&](int a, int b) {
        const int kept = families[depths[a].base];
        const int joined = families[depths[b].base];
        if (kept != joined)
            std::ranges::replace(families, joined, kept);
    });
    return families;
}

/// Walkers go where nothing stands, too: to the corners of each region, or of a map that has none.
void addWalkerDepths(const Stage& stage, std::vector<BasedDepth>& depths)
{
    const Scene& scene = stage.scene();
    for (int index = 0; index < std::ssize(*scene.regions); ++index) {
        for (const Vec2 corner : (*scene.regions)[index].outline)
            depths.push_back({depthOfGround(scene, corner), index + 1});
    }
    if (!scene.regions->empty())
        return;
    const Rect cells = scene.usedCells();
    for (const int x : {cells.left, cells.right - 1}) {
        for (const int y : {cells.top, cells.bottom - 1})
            depths.push_back({depthOfGround(scene, scene.grid.pixelToGround(scene.grid.cellCentre({x, y}))), 0});
    }
}

} // namespace

SceneOrders sceneOrders(const Stage& stage)
{
    return numberedPieces(stage.scene(), cutWholeScene(stage), limitsOf(stage.scene().depth.orderRange));
}

SceneOrders numberedPieces(const Scene& scene, Pieces cut, OrderSpan limits)
{
    SceneOrders result{.cut = std::move(cut), .limits = limits};
    const std::vector<BasedDepth> depths = basedDepthsOf(scene, result.cut);
    WholeOrders whole = wholeOrders(depths, orderBasesOf(scene), scene.depth.orderScale, result.limits);
    result.orders = std::move(whole.orders);
    result.used = whole.wanted;
    result.ranked = whole.ranked;
    for (const BasedDepth& each : depths)
        result.regionIds.push_back(each.base > 0 ? (*scene.regions)[each.base - 1].id : 0);
    return result;
}

double depthOfGround(const Scene& scene, Vec2 ground)
{
    return depthOf({.solid = {ground}, .foot = scene.grid.groundToPixel(ground)}, scene.depth);
}

const Region* regionAt(const Scene& scene, Vec2 ground)
{
    const int index = orderBaseIndexAt(scene, ground);
    return index > 0 ? &(*scene.regions)[index - 1] : nullptr;
}

std::int64_t orderAt(const Scene& scene, double depth, Vec2 ground)
{
    return wholeOrder(depth, orderBaseOf(scene, orderBaseIndexAt(scene, ground)), scene.depth.orderScale);
}

void fitOrders(Scene& scene, const Stage& stage)
{
    const Pieces cut = cutWholeScene(stage);
    const std::vector<OrderBase> bases = orderBasesOf(scene);
    std::vector<BasedDepth> depths = basedDepthsOf(scene, cut);
    const std::vector<int> families = orderFamiliesOf(cut, depths, bases.size());
    addWalkerDepths(stage, depths);

    const OrderFit fit = fitWholeOrders(depths, bases, families, limitsOf(scene.depth.orderRange));
    scene.depth.orderScale = fit.scale;
    scene.depth.baseOrder = fit.bases[0].order;
    for (std::size_t index = 1; index < fit.bases.size(); ++index)
        scene.regions.edit()[index - 1].baseOrder = fit.bases[index].order;
}

} // namespace terrace
