#include "land/marks/sample_map.h"

#include "edit/layers.h"
#include "edit/new_scene.h"
#include "edit/terrain.h"
#include "land/edges.h"
#include "land/follower.h"
#include "land/fringes.h"

#include <algorithm>

namespace terrace {
namespace {

constexpr int patchSide = 6;
constexpr std::size_t mostPatches = 9;

/// The terrain that this one meets most often; itself if it meets none.
int backgroundOf(const TerrainSet& set, int terrain)
{
    std::map<int, int> meetings;
    for (const auto& tile : set.marks) {
        for (const int slot : std::ranges::count(tile.second, terrain) > 0 ? markSlots(set.kind) : std::vector<int>())
            meetings[tile.second.at(slot)] += tile.second.at(slot) != terrain ? 1 : 0;
    }
    return meetings.empty()
        ? terrain
        : std::ranges::max_element(meetings, {}, [](const auto& each) { return each.second; })->first;
}

class SamplePainter {
public:
    SamplePainter(Scene& scene, const Looks& looks, int layerId)
        : m_scene(scene)
        , m_looks(looks)
        , m_layerId(layerId)
        , m_set(scene.tilesets.front()->terrainSets.front())
    {
    }

    /// A ring with a tail, in the block of cells from `corner`.
    void paintPatch(int terrain, Cell corner)
    {
        std::vector<Cell> ring;
        for (const Point at : {Point(4, 4), {3, 3}, {1, 3}, {1, 1}, {3, 1}, {3, 3}})
            ring.push_back({corner.x + at.x, corner.y + at.y});
        const Rect block = Rect::at({corner.x, corner.y}, Point(patchSide));
        if (m_set.use == TerrainUse::Fringes) {
            fillWith(1, block);
            follow(CellTerrainStroke(m_scene, m_looks, m_layerId, refTo(terrain), 0, ring.front(), {}), ring);
        } else if (m_set.use != TerrainUse::Tiles) {
            follow(EdgeStroke(m_scene, m_layerId, refTo(terrain), false, pointerAt(ring.front()).pixel), ring);
        } else {
            const int background = isByEdges(m_set.kind) ? 0 : backgroundOf(m_set, terrain);
            fillWith(background, block);
            if (m_set.kind == TerrainKind::Corners)
                ring = {{corner.x + 3, corner.y + 3}, {corner.x + 2, corner.y + 2}, {corner.x + 2, corner.y + 3}};
            follow(TerrainStroke(m_scene, m_layerId, refTo(terrain), 0, pointerAt(ring.front())), ring);
        }
    }

private:
    TerrainRef refTo(int terrain) const { return {m_scene.tilesets.front()->id, 0, terrain}; }
    Pointer pointerAt(Cell cell) const { return {m_scene.grid.outline(cell).front(), cell}; }

    void fillWith(int terrain, const Rect& block)
    {
        std::vector<int> ids = terrain > 0 ? m_set.terrains[terrain - 1].wholeTileIds : std::vector<int>();
        for (const auto& [id, marks] : m_set.use == TerrainUse::Tiles ? m_set.marks : std::map<int, TerrainMarks>()) {
            if (std::ranges::all_of(markSlots(m_set.kind),
                                    [&, &own = marks](int slot) { return own.at(slot) == terrain; }))
                ids.push_back(id);
        }
        forEachCellIn(ids.empty() ? Rect() : block, [&](Cell cell) {
            m_scene.editLayer(m_layerId)->tiles.set(cell, TileRef::of(refTo(0).tilesetId, ids.front()));
        });
    }

    template <typename Stroke>
    void follow(Stroke stroke, const std::vector<Cell>& cells)
    {
        for (const Cell cell : cells)
            stroke.moveTo(pointerAt(cell));
        m_scene = stroke.draft();
    }

    Scene& m_scene;
    const Looks& m_looks;
    int m_layerId;
    TerrainSet m_set;
};

} // namespace

Scene sampleMapOf(const Tileset& tileset, const TerrainSet& set, Grid grid,
                  const std::shared_ptr<const ArtLibrary>& art)
{
    std::vector<int> shown;
    for (int terrain = static_cast<int>(set.terrains.size()); terrain > 0 && shown.size() < mostPatches; --terrain)
        shown.push_back(terrain);
    const int across = std::max(1, ceilToInt(std::sqrt(shown.size())));
    grid.shape = grid.shape == GridShape::Staggered ? GridShape::Isometric : grid.shape;
    grid.endless = false;
    grid.columns = across * patchSide;
    grid.rows = std::max(1, ceilToInt(static_cast<double>(shown.size()) / across)) * patchSide;
    Scene scene = sceneForGrid(grid);
    scene.depth.order = Order::Tiled;
    scene.tilesets = {tileset};
    scene.tilesets.front().edit().terrainSets = {set};
    const Looks looks(scene, art);
    SamplePainter painter(scene, looks, addLayer(scene, LayerKind::Tiles, {}));
    for (int patch = 0; suitsGrid(set.kind, grid) && patch < std::ssize(shown); ++patch)
        painter.paintPatch(shown[patch], {patch % across * patchSide, patch / across * patchSide});
    Follower(art).refresh(scene);
    return scene;
}

} // namespace terrace
