#include "engines/bundle_barriers.h"

#include "draw/layer_guess.h"
#include "draw/shapes.h"
#include "engines/cell_chunks.h"
#include "engines/scene_contents.h"
#include "model/values.h"

namespace terrace {
namespace {

RectIndex indexOfPatches(const auto& patches)
{
    std::vector<Rect> rects;
    rects.reserve(patches.size());
    for (const Patch& patch : patches)
        rects.push_back(boundsOf(patch.points).grown(1));
    return RectIndex(std::move(rects));
}

double signedAreaOf(const std::vector<Vec2>& points)
{
    double twice = 0;
    for (std::size_t i = 0; i < points.size(); ++i) {
        const Vec2 next = points[(i + 1) % points.size()];
        twice += points[i].x * next.y - next.x * points[i].y;
    }
    return twice / 2;
}

} // namespace

Cell chunkOfProp(const Stage& stage, int propId)
{
    return chunkOf(stage.scene().grid.cellAt(stage.prop(propId).foot()));
}

BundleBarriers::BundleBarriers(const Bundle& bundle)
    : m_stage(bundle.stage)
    , m_plan(bundle.stage, bundle.solids)
    , m_barriers(m_plan.ofSolids())
    , m_deckIndex(indexOfPatches(m_plan.decks()))
    , m_chunks(chunksInUse(bundle.scene()))
{
    const Grid& grid = bundle.scene().grid;
    for (Collider& collider : collidersOf(m_stage))
        addDrawn(std::move(collider.points), isClosed(collider.shape), collider.elevation, Barrier::Source::TileShape,
                 collider.thing.propId);
    addShapes();
    m_index = indexOfPatches(m_barriers);
    for (const Patch& deck : m_plan.decks()) {
        for (const Vec2 corner : deck.points)
            m_chunks.insert(chunkOf(grid.cellAt(corner)));
    }
    for (int index = 0; const Barrier& barrier : m_barriers) {
        const Cell key = barrier.propId != 0 ? chunkOfProp(m_stage, barrier.propId)
                                             : chunkOf(grid.cellAt(boundsOf(barrier.points).centre()));
        m_chunks.insert(key);
        m_byChunk.emplace(key, index);
        if (barrier.propId != 0)
            m_byProp.emplace(barrier.propId, index);
        ++index;
    }
}

/// `points` are as they are drawn, `elevation` above the ground.
void BundleBarriers::addDrawn(std::vector<Vec2> points, bool isClosed, double elevation, Barrier::Source source,
                              int propId)
{
    for (Vec2& point : points)
        point.y += elevation;
    points.erase(std::ranges::unique(points).begin(), points.end());
    const StoreySet storeys = m_plan.floors().storeysNear(elevation);
    if (const double area = isClosed ? signedAreaOf(points) : 0; std::abs(area) >= 1) {
        if (area < 0)
            std::ranges::reverse(points);
        m_barriers.push_back({{std::move(points), storeys}, source, propId});
        return;
    }
    const Projection& projection = m_stage.projection();
    for (std::size_t i = 1; i < points.size(); ++i)
        m_barriers.push_back(
            {{m_plan.fence(projection.pixelToGround(points[i - 1]), projection.pixelToGround(points[i])), storeys},
             source,
             propId});
}

void BundleBarriers::addShapes()
{
    for (const Layer& layer : m_stage.scene().layers) {
        const bool layerBlocks = layer.blocksWalkers || isNamedAsBlocking(layer);
        layer.props.forEach([&](const Prop& prop) {
            if (prop.tile || prop.shape == PropShape::Text || !prop.actor.character.empty())
                return;
            const Values values = valuesOf(m_stage.scene(), prop);
            const Value* blocked = findValue(values, {"blocked"});
            if (blocked ? blocked->property.value == "true" : layerBlocks)
                addDrawn(drawnOutline(m_stage, prop), isClosed(prop.shape), elevationOf(m_stage.prop(prop.id)),
                         Barrier::Source::Shape, prop.id);
        });
    }
}

std::vector<Barrier> BundleBarriers::of(Cell key) const
{
    // Where the chunks end, so does the ground.
    Rect block = cellsOfChunk(key);
    const auto lacks = [&](int x, int y) { return m_chunks.contains({key.x + x, key.y + y}) ? 0 : 1; };
    block = {block.left - lacks(-1, 0), block.top - lacks(0, -1), block.right + lacks(1, 0),
             block.bottom + lacks(0, 1)};
    std::vector<Barrier> barriers = m_chunks.contains(key) ? m_plan.ofCells(block) : std::vector<Barrier>();
    for (auto [entry, end] = m_byChunk.equal_range(key); entry != end; ++entry)
        barriers.push_back(m_barriers[entry->second]);
    return barriers;
}

std::vector<const Barrier*> BundleBarriers::ofProp(int propId) const
{
    std::vector<const Barrier*> barriers;
    for (auto [entry, end] = m_byProp.equal_range(propId); entry != end; ++entry)
        barriers.push_back(&m_barriers[entry->second]);
    return barriers;
}

BundleBarriers::Surroundings BundleBarriers::around(Cell key) const
{
    const Grid& grid = m_stage.scene().grid;
    const Rect block = cellsOfChunk(key).grown(grid.isStaggered() ? 4 : 2);
    Surroundings found{m_plan.groundOf(block), m_plan.ofCells(block)};
    const auto reachesIn = [&](const Patch& patch) {
        Rect cells;
        for (const Vec2 point : patch.points)
            cells = cells.united(rectOf(grid.cellAt(point)));
        return cells.grown(1).intersects(block);
    };
    const auto addFrom = [&](const RectIndex& index, const auto& patches, auto& to) {
        std::set<int> near;
        index.forEachIn(grid.pixelsOf(block), [&](int number) { near.insert(number); });
        for (const int number : near) {
            if (reachesIn(patches[number]))
                to.push_back(patches[number]);
        }
    };
    addFrom(m_deckIndex, m_plan.decks(), found.floors);
    addFrom(m_index, m_barriers, found.barriers);
    return found;
}

} // namespace terrace
