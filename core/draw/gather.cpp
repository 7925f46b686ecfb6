#include "draw/gather.h"

#include <glm/common.hpp>

namespace terrace {
namespace {

/// Collects the sprites of one layer.
class LayerGatherer {
public:
    LayerGatherer(const Stage& stage, const StagedLayer& staged, const Rect& area, const DrawOptions& options,
                  DrawList& list)
        : m_stage(stage)
        , m_staged(staged)
        , m_layer(*staged.layer)
        , m_area(area)
        , m_options(options)
        , m_list(list)
        , m_opacity(static_cast<std::uint8_t>(std::lround(staged.state.opacity * 255)))
    {
        const DepthSettings settings = settingsFor(stage, options);
        m_finish.tint = staged.state.tint.argb;
        m_finish.tintsAsTiled = settings.order == Order::Tiled && staged.state.tint != Colour{};
        if (settings.order == Order::DepthBuffer && isSorted())
            m_finish.faintest = ceilToInt(settings.alphaCutoff * 255);
    }

    void run()
    {
        if (m_layer.kind == LayerKind::Tiles)
            addTiles();
        else if (m_layer.kind == LayerKind::Props)
            addProps();
        else
            addImage();
    }

private:
    bool isSorted() const { return m_layer.role == LayerRole::Sorted; }

    int add(const Drawable& drawable)
    {
        m_list.drawables.push_back(drawable);
        return static_cast<int>(m_list.drawables.size()) - 1;
    }

    Drawable standing(Vec2 foot, Vec2 footprint, double bottom, double height, const Rect& picture) const
    {
        const LayerState& state = m_staged.state;
        foot += state.offset + Vec2(0, state.lift());
        bottom += state.lift();
        return {{m_stage.projection().pixelToGround(foot), footprint, bottom, bottom + height},
                foot,
                picture,
                state.weight,
                0,
                m_staged.rank};
    }

    const CellLook& lookOf(TileRef tile)
    {
        auto& [known, look] = m_recent[tile.bits * 0x9E3779B1U >> 24];
        if (known != tile) {
            known = tile;
            look = &m_stage.looks().ofCell(tile, m_stage.looks().shownTileId(tile, m_options.time), m_finish);
        }
        return *look;
    }

    void addTiles()
    {
        const Grid& grid = m_stage.scene().grid;
        const Vec2 offset = m_staged.state.offset;
        const Rect reach = m_stage.looks().reach().translated(rounded(offset));
        const Rect centres{m_area.left - reach.right, m_area.top - reach.bottom, m_area.right - reach.left,
                           m_area.bottom - reach.top};
        const Rect block =
            grid.endless ? m_layer.tiles.roughBounds() : grid.cells().intersected(m_layer.tiles.roughBounds());
        const RowNudges nudges = m_options.nudges.contains(m_layer.id) ? m_options.nudges.at(m_layer.id) : RowNudges{};
        TileMap::Reader tiles(m_layer.tiles);

        forEachCellByScreenRow(grid, block, centres, m_stage.scene().rowOrder, [&](Cell cell) {
            const TileRef tile = tiles.at(cell);
            if (!tile)
                return;
            const CellLook& art = lookOf(tile);
            if (!art.look.picture || (art.missing && !m_options.placeholders))
                return;
            const Vec2 centre = m_stage.projection().cellCentre(cell);
            Sprite sprite{art.look.picture.get(),
                          rounded(centre + offset + art.origin + nudges[(cell.x + cell.y) & 1]) + art.look.corner,
                          {m_layer.id, 0, cell},
                          tile,
                          -1,
                          m_opacity,
                          art.look.translucent,
                          art.animated};
            if (!sprite.rect().intersects(m_area))
                return;
            if (isSorted()) {
                Drawable drawable = standing(centre + art.foot, art.footprint, art.bottom, art.height, sprite.rect());
                drawable.walkable = art.walkable;
                drawable.id =
                    std::int64_t{roundToInt(centre.y * 2)} * (std::int64_t{1} << 32) + roundToInt(centre.x * 2);
                sprite.drawable = add(drawable);
            }
            m_list.sprites.push_back(sprite);
        });
    }

    void addProps()
    {
        std::vector<PropIndex::Hit> hits =
            m_staged.props->find(m_area.translated(-rounded(m_staged.state.offset)).grown(2));
        if (!m_layer.keepsPropOrder) {
            // Tiled goes by the y that it stores, which is where the prop is drawn.
            std::ranges::stable_sort(hits, {}, [](const PropIndex::Hit& hit) {
                return depthKey(hit.entry->prop->position.y - hit.entry->prop->elevation);
            });
        }
        for (const PropIndex::Hit& hit : hits) {
            const Prop& prop = *hit.entry->prop;
            if (prop.tile && prop.visible && (!hit.entry->figure.missing || m_options.placeholders))
                addProp(*hit.entry);
        }
    }

    void addProp(const PropIndex::Entry& entry)
    {
        const Prop& prop = *entry.prop;
        const Looks& looks = m_stage.looks();
        const bool animated = !m_stage.scene().tile(prop.tile).animation.empty();
        PicturePtr source = entry.figure.source;
        Affine placement =
            Affine::shift(entry.anchor + m_staged.state.offset - Vec2(0, prop.elevation)) * entry.figure.placement;
        if (animated) {
            source = looks.frame(TileRef::of(prop.tile.tilesetId(), looks.shownTileId(prop.tile, m_options.time)));
            placement = placement * Affine::scale(Vec2(entry.figure.source->size()) / Vec2(source->size()));
        }
        Look look = looks.of(source, placement, m_finish);
        if (!look.picture)
            return;
        Sprite sprite{look.picture.get(), look.corner, {m_layer.id, prop.id},
                      prop.tile,          -1,          static_cast<std::uint8_t>(std::lround(m_opacity * prop.opacity)),
                      look.translucent,   animated};
        if (!sprite.rect().intersects(m_area))
            return;
        if (isSorted()) {
            Drawable drawable = drawableOf(m_stage, {&m_staged, &entry});
            drawable.picture = sprite.rect();
            sprite.drawable = add(drawable);
        }
        m_list.held.push_back(std::move(look.picture));
        m_list.sprites.push_back(sprite);
    }

    void addImage()
    {
        const PicturePtr source = m_stage.art()->image(m_layer.image);
        const Look look = source ? m_stage.looks().of(source, Affine::shift(m_staged.state.offset), m_finish) : Look();
        if (!look.picture)
            return;
        m_list.held.push_back(look.picture);

        // Repeats cover the map and no more.
        const Point size = source->size();
        const Rect own = Rect::at(look.corner, look.picture->size());
        const Rect wanted = m_layer.repeatX || m_layer.repeatY ? m_stage.mapRect().united(own) : own;
        const auto first = [](bool repeats, int from, int start, int period) {
            return repeats ? floorDiv(from - start, period) : 0;
        };
        const Rect seen = wanted.intersected(m_area);
        if (seen.isEmpty())
            return;
        const Point origin = rounded(m_staged.state.offset);
        for (int y = first(m_layer.repeatY, seen.top, origin.y, size.y);
             y <= first(m_layer.repeatY, seen.bottom - 1, origin.y, size.y); ++y) {
            for (int x = first(m_layer.repeatX, seen.left, origin.x, size.x);
                 x <= first(m_layer.repeatX, seen.right - 1, origin.x, size.x); ++x)
                addImageCopy(look, {x, y}, size, wanted);
        }
    }

    void addImageCopy(const Look& look, Point copy, Point period, const Rect& within)
    {
        Sprite sprite{
            look.picture.get(), look.corner + copy * period, {m_layer.id, 0, {copy.x, copy.y}}, {}, -1, m_opacity,
            look.translucent};
        const Rect shown = sprite.rect().intersected(within);
        if (!shown.intersects(m_area))
            return;
        if (shown != sprite.rect()) {
            m_list.held.push_back(std::make_shared<const Picture>(look.picture->copy(shown.translated(-sprite.at))));
            sprite.picture = m_list.held.back().get();
            sprite.at = shown.topLeft();
        }
        if (isSorted()) {
            const Vec2 foot = Vec2(shown.centre().x, shown.bottom) - m_staged.state.offset;
            Drawable drawable = standing(foot, {0, 0}, 0, shown.height(), shown);
            drawable.id = std::int64_t{copy.y} * coordinateLimit + copy.x;
            sprite.drawable = add(drawable);
        }
        m_list.sprites.push_back(sprite);
    }

    const Stage& m_stage;
    const StagedLayer& m_staged;
    const Layer& m_layer;
    Rect m_area;
    const DrawOptions& m_options;
    DrawList& m_list;
    std::uint8_t m_opacity;
    Finish m_finish;
    std::array<std::pair<TileRef, const CellLook*>, 256> m_recent{}; ///< Spares most cells a lock and a search.
};

} // namespace

Drawable drawableOf(const Stage& stage, const Stage::PlacedProp& placed)
{
    const Prop& prop = *placed.entry->prop;
    const ArtSolid& solid = placed.entry->figure.solid;
    const LayerState& state = placed.layer->state;
    const double bottom = prop.elevation + state.lift();
    return {{stage.projection().pixelToGround(placed.foot()), solid.footprint, bottom, bottom + solid.height},
            placed.foot(),
            placed.bounds(),
            state.weight,
            prop.depthOffset,
            placed.layer->rank,
            prop.id,
            placed.entry->figure.walkable};
}

DrawList gather(const Stage& stage, const Rect& area, const DrawOptions& options)
{
    DrawList list;
    const auto add = [&](const StagedLayer& staged) {
        if (staged.state.visible && staged.state.opacity > 0
            && (!options.sortedOnly || staged.layer->role == LayerRole::Sorted))
            LayerGatherer(stage, staged, area, options, list).run();
    };

    if (settingsFor(stage, options).order == Order::Tiled) {
        // Roles count for nothing here, so the sorted part is all from the first sorted layer to the last.
        bool reached = false;
        for (const StagedLayer& staged : stage.layers()) {
            const bool sorted = staged.layer->role == LayerRole::Sorted;
            reached = reached || sorted;
            add(staged);
            if (!reached)
                list.sortedBegin = list.sprites.size();
            if (!reached || sorted)
                list.sortedEnd = list.sprites.size();
        }
        return list;
    }

    for (const LayerRole role : {LayerRole::Ground, LayerRole::Sorted, LayerRole::Overlay}) {
        if (role != LayerRole::Ground)
            (role == LayerRole::Sorted ? list.sortedBegin : list.sortedEnd) = list.sprites.size();
        for (const StagedLayer& staged : stage.layers()) {
            if (staged.layer->role == role)
                add(staged);
        }
    }
    return list;
}

} // namespace terrace
