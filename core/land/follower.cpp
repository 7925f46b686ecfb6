#include "land/follower.h"

#include "edit/layers.h"
#include "edit/painting.h"
#include "edit/props.h"
#include "model/diff.h"
#include "model/limits.h"
#include "model/progress.h"

#include <algorithm>
#include <set>
#include <utility>

namespace terrace {
namespace {

/// Cells to work out again, as one block for each chunk.
class StaleCells {
public:
    explicit StaleCells(const Grid& grid)
        : m_limit(grid.endless ? rectOf({}).grown(limits::cellCoordinate) : grid.cells())
    {
    }

    void add(const Rect& cells)
    {
        forEachChunkIn(cells.intersected(m_limit),
                       [&](Cell key, const Rect& part) { m_blocks[key] = m_blocks[key].united(part); });
    }

    template <typename T>
    void addChanges(const CellMap<T>& now, const CellMap<T>& before, int reach)
    {
        std::map<Cell, Rect> changed;
        Rect* last = nullptr;
        now.forEachChange(before, [&, key = Cell()](Cell cell, T, T) mutable {
            if (std::exchange(key, chunkOf(cell)) != chunkOf(cell) || !last)
                last = &changed[key];
            *last = last->united(rectOf(cell));
        });
        for (const auto& entry : changed)
            add(entry.second.grown(reach));
    }

    std::vector<Rect> blocks() const
    {
        std::vector<Rect> all;
        for (const auto& entry : m_blocks)
            all.push_back(entry.second);
        return all;
    }

private:
    Rect m_limit;
    std::map<Cell, Rect> m_blocks;
};

const TileMap& tilesOfLayer(const Scene& scene, int layerId)
{
    static const TileMap none;
    return scene.layer(layerId) ? scene.layer(layerId)->tiles : none;
}

bool haveSameSettings(const Derived& a, const Derived& b)
{
    return a.kind == b.kind && a.sourceId == b.sourceId && a.seed == b.seed && a.rules == b.rules
        && a.terrain == b.terrain && a.rooms == b.rooms && a.openings == b.openings;
}

bool lacksTileset(const Scene& scene)
{
    return std::ranges::any_of(scene.tilesets, [](const Shared<Tileset>& tileset) { return tileset->missing; });
}

/// Also puts them in the order in which they may read each other.
void tidyDerived(Scene& scene)
{
    forgetLostLayers(scene);
    std::ranges::stable_sort(scene.derived, std::less<const Layer*>(),
                             [&](const Derived& derived) { return scene.layer(derived.layerIds.front()); });
}

StaleCells changedInputs(const Scene& scene, const Derived& derived, const Scene& before, const Derived& was,
                         const Deriver& deriver)
{
    StaleCells stale(scene.grid);
    for (const int id : deriver.sourceIds())
        stale.addChanges(tilesOfLayer(scene, id), tilesOfLayer(before, id), deriver.reach());
    if (deriver.readsHeights())
        stale.addChanges(scene.heights, before.heights, deriver.reach());
    stale.addChanges(derived.plan, was.plan, deriver.reach());
    stale.addChanges(derived.pinned, was.pinned, 0);
    return stale;
}

std::vector<Rect> allBlocksOf(const Scene& scene, const Derived& derived, const Deriver& deriver)
{
    StaleCells stale = changedInputs(scene, derived, {}, {}, deriver);
    for (const int id : derived.layerIds)
        stale.addChanges(tilesOfLayer(scene, id), {}, 0);
    stale.addChanges(derived.props, {}, 0);
    if (derived.kind == Derivation::Rules && !scene.grid.endless)
        stale.add(scene.grid.cells());
    return stale.blocks();
}

/// The cells whose tiles or props an edit changed on the derived layers themselves.
CellSet handworkIn(const Scene& scene, const Scene& before, const Derived& derived)
{
    CellSet cells;
    for (const int id : derived.layerIds)
        tilesOfLayer(scene, id).forEachChange(tilesOfLayer(before, id),
                                              [&](Cell cell, TileRef, TileRef) { cells.set(cell, true); });
    const Layer* was = before.layer(derived.layerIds.front());
    if (!was || was->props.sharesWith(scene.layer(was->id)->props))
        return cells;
    const std::vector<int> changed = diff(before, scene).propIds;
    const std::set<int> ids(changed.begin(), changed.end());
    derived.props.forEach([&](Cell cell, int id) {
        if (ids.contains(id))
            cells.set(cell, true);
    });
    return cells;
}

std::pair<std::vector<TileRef>, std::optional<Prop>> contentOf(const Scene& scene, const Derived& derived, Cell cell)
{
    std::vector<TileRef> tiles;
    for (const int id : derived.layerIds) {
        if (const TileRef tile = tilesOfLayer(scene, id).at(cell))
            tiles.push_back(tile);
    }
    const int propId = derived.props.at(cell);
    const Prop* prop = propId != 0 ? scene.layer(derived.layerIds.front())->props.find(propId) : nullptr;
    return {tiles, prop ? std::optional(*prop) : std::nullopt};
}

void growStack(Scene& scene, std::size_t index, int depth)
{
    std::vector<int>& ids = scene.derived[index].layerIds;
    while (std::ssize(ids) < depth) {
        Layer copy = *scene.layer(ids.back());
        copy.name = scene.layer(ids.front())->name + ' ' + std::to_string(ids.size() + 1);
        copy.tiles = {};
        copy.id = addLayer(scene, LayerKind::Tiles, {}, ids.back());
        ids.push_back(copy.id);
        *scene.editLayer(ids.back()) = std::move(copy);
    }
}

void putTiles(Scene& scene, std::size_t index, const DerivedBlock& block)
{
    growStack(scene, index, block.depth());
    const Derived& derived = scene.derived[index];
    const Cell key = chunkOf({block.cells().left, block.cells().top});
    const auto* pinned = derived.pinned.chunk(key);
    for (int level = 0; level < std::ssize(derived.layerIds); ++level) {
        TileMap& tiles = scene.editLayer(derived.layerIds[level])->tiles;
        const TileMap::Chunk was = tiles.chunk(key) ? *tiles.chunk(key) : TileMap::Chunk();
        TileMap::Chunk now = was;
        forEachCellIn(block.cells(), [&](Cell cell) {
            if (!pinned || (*pinned)[indexInChunk(cell)] == 0)
                now[indexInChunk(cell)] = block.at(cell, level);
        });
        if (now != was)
            tiles.editChunk(key) = now;
    }
}

/// Whether `next` differs from `last` only in the tiles of plain layers, and in heights.
bool paintsOn(const Scene& next, const Scene& last)
{
    const SceneDiff changed = diff(last, next);
    return !changed.grid && !changed.depth && !changed.tilesets && !changed.layers && !changed.details
        && changed.propIds.empty() && std::ranges::none_of(changed.cells, [&](const SceneDiff::Cells& cells) {
               return next.derivedOf(cells.layerId) != nullptr;
           });
}

} // namespace

Follower::Follower(std::shared_ptr<const ArtLibrary> art)
    : m_art(std::move(art))
{
}

const Deriver& Follower::deriverOf(const Scene& scene, const Derived& derived)
{
    Known& known = m_known[derived.layerIds.front()];
    const std::vector<int> readable = readableLayerIds(scene, derived.layerIds.front());
    if (known.deriver && haveSameSettings(known.settings, derived) && known.grid == scene.grid
        && known.tilesets == scene.tilesets && known.readableIds == readable)
        return *known.deriver;
    known = {derived, scene.grid, scene.tilesets, readable,
             derived.kind == Derivation::Rules         ? ruleDeriver(scene, derived)
                 : derived.kind == Derivation::Fringes ? fringeDeriver(scene, derived)
                 : derived.kind == Derivation::Rooms   ? roomDeriver(derived)
                                                       : edgeDeriver(scene, derived)};
    return *known.deriver;
}

void Follower::follow(Scene& scene, const Scene& before)
{
    tidyDerived(scene);
    const bool sameArt = scene.grid == before.grid && scene.tilesets == before.tilesets;
    const auto placed = [](const Layer& layer) { return layer.id; };
    const bool reordered = scene.layers.size() == before.layers.size()
        && !std::ranges::equal(scene.layers, before.layers, {}, placed, placed);
    for (std::size_t index = 0; index < scene.derived.size(); ++index) {
        Derived& derived = scene.derived[index];
        const Derived* was = before.derivedOf(derived.layerIds.front());
        const bool isAnew = !was || !sameArt || reordered || scene.layers.size() < before.layers.size()
            || !haveSameSettings(*was, derived);
        const CellSet handwork = isAnew ? CellSet() : handworkIn(scene, before, derived);
        if (lacksTileset(scene)) {
            setPinned(scene, derived.layerIds.front(), handwork, true);
            continue;
        }
        const Deriver& deriver = deriverOf(scene, derived);
        const auto wasBaked = [&](int id) { return before.derivedOf(id) && !scene.derivedOf(id); };
        if (isAnew || std::ranges::any_of(deriver.sourceIds(), wasBaked)) {
            rederive(scene, index, allBlocksOf(scene, derived, deriver));
            continue;
        }
        StaleCells stale = changedInputs(scene, derived, before, *was, deriver);
        const bool inputsChanged = !stale.blocks().empty();
        stale.addChanges(handwork, {}, 0);
        if (!handwork.isEmpty())
            pinWhereItDiffers(scene, index, handwork, !inputsChanged);
        rederive(scene, index, stale.blocks());
    }
}

void Follower::pinWhereItDiffers(Scene& scene, std::size_t index, const CellSet& cells, bool emptyOnesToo)
{
    StaleCells stale(scene.grid);
    stale.addChanges(cells, {}, 0);
    Scene fresh = scene;
    rederive(fresh, index, stale.blocks());
    Derived& derived = scene.derived[index];
    cells.forEach([&](Cell cell, bool) {
        const auto own = contentOf(scene, derived, cell);
        if (own != contentOf(fresh, fresh.derived[index], cell) && (emptyOnesToo || !own.first.empty() || own.second))
            derived.pinned.set(cell, 1);
    });
}

Scene Follower::followDraft(const Scene& draft, const Scene& committed)
{
    if (draft.derived.empty())
        return draft;
    const bool goesOn = m_lastDraft && m_lastDraft->committed == committed && paintsOn(draft, m_lastDraft->painted);
    Scene followed = goesOn ? m_lastDraft->followed : draft;
    if (goesOn) {
        followed.heights = draft.heights;
        followed.obstacles = draft.obstacles;
        for (const Layer& layer : draft.layers) {
            if (!draft.derivedOf(layer.id))
                followed.editLayer(layer.id)->tiles = layer.tiles;
        }
    }
    follow(followed, goesOn ? m_lastDraft->followed : committed);
    m_lastDraft = Draft{committed, draft, followed};
    return followed;
}

void Follower::refresh(Scene& scene)
{
    tidyDerived(scene);
    for (std::size_t index = 0; index < scene.derived.size() && !lacksTileset(scene); ++index)
        rederive(scene, index, allBlocksOf(scene, scene.derived[index], deriverOf(scene, scene.derived[index])));
}

int Follower::ruleAt(const Scene& scene, int layerId, Cell cell)
{
    const Derived* derived = scene.derivedOf(layerId);
    if (!derived || derived->pinned.at(cell) != 0 || !isPaintable(scene.grid, cell))
        return -1;
    return deriverOf(scene, *derived).derive(scene, *derived, rectOf(cell)).causeOf(cell);
}

void Follower::rederive(Scene& scene, std::size_t index, const std::vector<Rect>& blocks)
{
    constexpr std::size_t blocksAtOnce = 256;
    const Deriver& deriver = deriverOf(scene, scene.derived[index]);
    const bool holdsProps = scene.layer(scene.derived[index].layerIds.front())->kind == LayerKind::Props;
    for (std::size_t first = 0; first < blocks.size(); first += blocksAtOnce) {
        std::vector<DerivedBlock> made(std::min(blocksAtOnce, blocks.size() - first));
        parallelFor(static_cast<int>(made.size()),
                    [&](int i) { made[i] = deriver.derive(scene, scene.derived[index], blocks[first + i]); });
        for (const DerivedBlock& block : made)
            holdsProps ? putProps(scene, index, block) : putTiles(scene, index, block);
    }
}

void Follower::putProps(Scene& scene, std::size_t index, const DerivedBlock& block)
{
    if (!m_looks || !m_looks->serves(scene))
        m_looks = std::make_unique<Looks>(scene, m_art);
    Derived& derived = scene.derived[index];
    const int layerId = derived.layerIds.front();
    forEachCellIn(block.cells(), [&](Cell cell) {
        const TileRef tile = block.at(cell, 0);
        const int oldId = derived.props.at(cell);
        if ((!tile && oldId == 0) || derived.pinned.at(cell) != 0)
            return;
        PropList& props = scene.editLayer(layerId)->props;
        if (!tile) {
            props.remove(oldId);
            return derived.props.set(cell, 0);
        }
        const double scatter = (*derived.rules)[block.causeOf(cell)].scatter;
        const auto lot = [&](std::uint32_t die) {
            return chanceAt(scene.grid.toAxial(cell), derived.seed * 2U + die) - 0.5;
        };
        const Vec2 foot = scene.grid.groundToPixel(scene.grid.pixelToGround(scene.grid.cellCentre(cell))
                                                   + Vec2(lot(0), lot(1)) * scatter * 0.9);
        const Prop wanted = standingProp(scene, *m_looks, {.tile = tile}, foot, scatter > 0 ? 0 : 1);
        const Prop* old = oldId != 0 ? props.find(oldId) : nullptr;
        if (!old) {
            derived.props.set(cell, addProp(scene, layerId, wanted));
        } else if (old->tile != tile || old->position != tidyPosition(wanted.position)) {
            Prop& changed = *props.edit(oldId);
            changed.tile = tile;
            changed.size = wanted.size;
            changed.position = tidyPosition(wanted.position);
        }
    });
}

std::vector<int> readableLayerIds(const Scene& scene, int layerId)
{
    std::vector<int> ids;
    for (const Layer& layer : scene.layers) {
        const Derived* derived = scene.derivedOf(layer.id);
        if (layer.kind == LayerKind::Tiles
            && (!derived || std::less()(scene.layer(derived->layerIds.front()), scene.layer(layerId))))
            ids.push_back(layer.id);
    }
    return ids;
}

void forgetLostLayers(Scene& scene)
{
    std::set<int> taken;
    for (Derived& derived : scene.derived)
        std::erase_if(derived.layerIds, [&](int id) {
            const Layer* layer = scene.layer(id);
            const bool suits = layer
                && (layer->kind == LayerKind::Tiles
                    || (layer->kind == LayerKind::Props && derived.kind == Derivation::Rules));
            return !suits || id == derived.sourceId || !taken.insert(id).second;
        });
    std::erase_if(scene.derived, [&](const Derived& derived) {
        return derived.layerIds.empty() || (derived.kind == Derivation::Fringes && !scene.layer(derived.sourceId));
    });
}

void setPinned(Scene& scene, int layerId, const CellSet& cells, bool pinned)
{
    if (Derived* derived = scene.editDerivedOf(layerId))
        cells.forEach([&](Cell cell, bool) { derived->pinned.set(cell, pinned ? 1 : 0); });
}

void bakeLayer(Scene& scene, int layerId)
{
    std::erase_if(scene.derived,
                  [&](const Derived& derived) { return std::ranges::count(derived.layerIds, layerId) > 0; });
}

} // namespace terrace
