#include "draw/layer_gatherer.h"

#include "draw/footholds.h"
#include "draw/gather.h"
#include "grid/lattice.h"
#include "model/job_scope.h"

namespace terrace {
namespace {

/// Rises in the order in which Tiled paints the cells of a layer.
std::int64_t paintedPlace(Vec2 centre, const Scene& scene)
{
    const RowOrder order = scene.grid.shape == GridShape::Orthogonal ? scene.rowOrder : RowOrder::RightDown;
    const Vec2 sense(order == RowOrder::LeftDown || order == RowOrder::LeftUp ? -1 : 1,
                     order == RowOrder::RightUp || order == RowOrder::LeftUp ? -1 : 1);
    return cellTieId(centre * sense);
}

/// The painted cells of a vast block that is mostly empty, in drawing order; nothing if walking it is quicker.
std::optional<std::vector<Cell>> sparseCells(const TileMap& tiles, const Rect& block, const Scene& scene)
{
    constexpr std::int64_t vast = 1 << 20;
    if (block.area() < vast)
        return std::nullopt;
    std::int64_t held = 0;
    tiles.forEachChunk([&](Cell key, const TileMap::Chunk&) { held += cellsOfChunk(key).area(); });
    if (held * 16 > block.area())
        return std::nullopt;

    std::vector<Cell> cells;
    tiles.forEach([&](Cell cell, TileRef) {
        if (block.contains(cell.x, cell.y))
            cells.push_back(cell);
    });
    const Projection projection(scene.grid);
    std::ranges::sort(cells, {}, [&](Cell cell) { return paintedPlace(projection.cellCentre(cell), scene); });
    return cells;
}

} // namespace

std::int64_t cellTieId(Vec2 centre)
{
    return std::int64_t{roundToInt(centre.y * 2)} * (std::int64_t{1} << 32) + roundToInt(centre.x * 2);
}

LayerGatherer::LayerGatherer(const Stage& stage, const StagedLayer& staged, LayerRole role, const Rect& area,
                             const DrawOptions& options, DrawList& list, std::vector<RaisedSprite>& raised)
    : m_stage(stage)
    , m_staged(staged)
    , m_layer(*staged.layer)
    , m_role(role)
    , m_area(area)
    , m_options(options)
    , m_list(list)
    , m_raised(raised)
    , m_raisesGround(role == LayerRole::Ground && stage.highestGround() > 0
                     && settingsFor(stage, options).order != Order::Tiled)
    , m_onlyRaised(options.sortedOnly && !isSorted())
    , m_opacity(static_cast<std::uint8_t>(std::lround(staged.state.opacity * 255)))
{
    const DepthSettings settings = settingsFor(stage, options);
    m_tinting.tint = staged.state.tint.argb;
    m_tinting.tintsAsTiled = (settings.order == Order::Tiled || m_layer.keepsPicture) && staged.state.tint != Colour{};
    if (settings.order == Order::DepthBuffer && isSorted())
        m_tinting.faintest = ceilToInt(settings.alphaCutoff * 255);
    if (options.nudges.contains(m_layer.id))
        m_nudges = options.nudges.at(m_layer.id);
}

void LayerGatherer::run()
{
    if (!m_staged.state.visible || m_opacity == 0 || (m_onlyRaised && !m_raisesGround))
        return;
    if (m_layer.kind == LayerKind::Tiles)
        addTiles();
    else if (m_layer.kind == LayerKind::Props)
        addProps();
    else
        addImage();
}

template <typename MakeDrawable>
void LayerGatherer::add(Sprite sprite, Cell cell, int height, MakeDrawable&& makeDrawable)
{
    stopIfCancelled();
    if (!sprite.rect().intersects(m_area))
        return;
    sprite.blend = m_layer.blend;
    if (isSorted()) {
        sprite.drawable = static_cast<int>(m_list.drawables.size());
        m_list.drawables.push_back(makeDrawable(sprite));
        m_list.drawables.back().picture = sprite.rect();
    }
    if (m_raisesGround && height > 0)
        m_raised.push_back({sprite, cell});
    else if (m_options.takeFlat && !isSorted())
        m_options.takeFlat(sprite, m_role);
    else if (!m_onlyRaised)
        m_list.sprites.push_back(sprite);
}

Drawable LayerGatherer::standing(Vec2 foot, Vec2 footprint, double bottom, double height) const
{
    const LayerState& state = m_staged.state;
    foot += state.offset + Vec2(0, state.lift());
    bottom += state.lift();
    return {{m_stage.projection().pixelToGround(foot), footprint, bottom, bottom + height},
            foot,
            {},
            state.weight,
            0,
            m_staged.rank};
}

const CellLook& LayerGatherer::lookOf(TileRef tile)
{
    auto& [known, look] = m_recent[tile.bits * 0x9E3779B1U >> 24];
    if (known != tile) {
        known = tile;
        look = &m_stage.looks().ofCell(tile, m_stage.looks().shownTileId(tile, m_options.time), m_tinting);
    }
    return *look;
}

void LayerGatherer::addTiles()
{
    const Scene& scene = m_stage.scene();
    const Rect reach = m_stage.looks().reach().translated(rounded(m_staged.state.offset));
    const Rect centres{m_area.left - reach.right, m_area.top - reach.bottom, m_area.right - reach.left,
                       m_area.bottom - reach.top + m_stage.highestGround()};
    const Rect painted = m_layer.tiles.roughBounds();
    const Rect block = scene.grid.endless ? painted : scene.grid.cells().intersected(painted);
    TileMap::Reader tiles(m_layer.tiles);
    HeightMap::Reader heights(scene.heights);
    const auto visit = [&](Cell cell) {
        stopIfCancelled();
        if (const TileRef tile = tiles.at(cell))
            addTile(cell, tile, m_stage.highestGround() > 0 ? heights.at(cell) : 0);
    };
    if (const auto cells = sparseCells(m_layer.tiles, block.intersected(scene.grid.cellsUnder(centres)), scene))
        std::ranges::for_each(*cells, visit);
    else
        forEachCellByScreenRow(scene.grid, block, centres, scene.rowOrder, visit);
}

void LayerGatherer::addTile(Cell cell, TileRef tile, int height)
{
    const CellLook& art = lookOf(tile);
    if (!art.look.picture || (art.missing && !m_options.placeholders))
        return;
    const Vec2 centre = m_stage.projection().cellCentre(cell);
    const Point origin =
        rounded(centre + m_staged.state.offset + art.origin + m_nudges[(cell.x + cell.y) & 1]) - Point(0, height);
    const auto spriteOf = [&](const Look& look) {
        return Sprite{look.picture.get(), origin + look.corner, {m_layer.id, 0, cell}, tile, -1,
                      m_opacity,          look.translucent,     art.animated};
    };

    const bool showsSides = height > 0 && (m_layer.role != LayerRole::Sorted || art.footprint == Vec2(1))
        && m_layer.role != LayerRole::Overlay && isLowestTile(cell);
    const Look& look = showsSides ? m_stage.looks().ofRaisedCell(art, exposedDepth(cell, height)) : art.look;
    add(spriteOf(look), cell, height, [&](Sprite& sprite) {
        const Drawable drawable = drawableOfTile(cell, art, height, showsSides);
        // A solid that was corrected by how the map was painted is no longer the one that the parts fill.
        const bool isAsDrawn = lengthOf(drawable.solid.footprint - art.footprint) < 0.2
            && std::abs(drawable.solid.top - drawable.solid.bottom - art.height) < 1e-6;
        sprite.parts = isAsDrawn && !art.parts.empty() ? &art.parts : nullptr;
        return drawable;
    });

    // Raised cells are drawn after the flat ground, so a forest in front of one is drawn again among them.
    if (m_raisesGround && height == 0 && art.risesAboveCell && hasRaisedCellBehind(cell)) {
        if (const Look& above = m_stage.looks().aboveCell(art);
            above.picture && spriteOf(above).rect().intersects(m_area) && m_layer.blend == BlendMode::Normal)
            m_raised.push_back(
                {spriteOf(above), cell, static_cast<double>(m_stage.highestGround() + above.picture->height())});
    }
}

Drawable LayerGatherer::drawableOfTile(Cell cell, const CellLook& art, int height, bool showsSides)
{
    const Vec2 centre = m_stage.projection().cellCentre(cell);
    const bool followsPainting = m_layer.keepsPicture || m_layer.role != LayerRole::Sorted;
    // Art that is drawn high in its cell, over a block, stands on that block and not behind it.
    const double perch = art.foot.y < 0 && !followsPainting ? std::clamp(topOfBlockUnder(cell), 0.0, -art.foot.y) : 0;
    Drawable drawable =
        standing(centre + art.foot + Vec2(0, perch), art.footprint, art.bottom + height + perch, art.height);
    drawable.id = cellTieId(centre);
    drawable.walkable = art.walkable || (showsSides && art.height == 0);
    drawable.certainty = art.certainty;
    if (m_layer.keepsPicture)
        drawable.painted = paintedPlace(centre, m_stage.scene());
    if (followsPainting)
        Footholds(m_stage, m_staged).settleTile(drawable, cell, art, height);
    else
        Footholds(m_stage, m_staged).rest(drawable, height);
    drawable.solid.bottom -= showsSides && art.parts.empty() ? height : 0;
    // What lies flat on an upper storey is its floor.
    if (m_staged.state.floor > 0 && m_staged.state.lift() > 0 && (art.certainty != Certainty::Stated || art.height == 0)
        && art.height <= m_stage.scene().walk.stepHeight / 2)
        drawable.walkable = true;
    return drawable;
}

double LayerGatherer::topOfBlockUnder(Cell cell)
{
    double top = 0;
    const Tileset* own = m_stage.scene().tileset(m_layer.tiles.at(cell).tilesetId());
    for (int rank = 0; own && own->placement == Placement::Corner && rank < m_staged.rank; ++rank) {
        const StagedLayer& below = m_stage.layers()[rank];
        const TileRef tile = below.state.visible && below.state.offset == m_staged.state.offset
            ? below.layer->tiles.at(cell)
            : TileRef();
        if (tile && lookOf(tile).footprint.x == 1)
            top = std::max(top, lookOf(tile).bottom + lookOf(tile).height);
    }
    return top;
}

bool LayerGatherer::isLowestTile(Cell cell) const
{
    return std::ranges::none_of(std::span(m_stage.layers()).first(m_staged.rank), [&](const StagedLayer& below) {
        return below.state.visible && below.layer->tiles.at(cell);
    });
}

int LayerGatherer::exposedDepth(Cell cell, int height) const
{
    // The first directions lead down the screen; east on pointy hexes and squares is level, and hides no side.
    const Scene& scene = m_stage.scene();
    const double middle = m_stage.projection().cellCentre(cell).y;
    int lowest = height;
    for (const Axial direction : directions(scene.grid).first(scene.grid.isHex() ? 3 : 2)) {
        const Cell front = scene.grid.moved(cell, direction);
        if (m_stage.projection().cellCentre(front).y > middle)
            lowest = std::min<int>(lowest, m_layer.tiles.at(front) ? scene.heights.at(front) : 0);
    }
    return height - lowest;
}

bool LayerGatherer::hasRaisedCellBehind(Cell cell) const
{
    const Scene& scene = m_stage.scene();
    const double middle = m_stage.projection().cellCentre(cell).y;
    for (int r = -2; r <= 1; ++r) {
        for (int q = -2; q <= 2; ++q) {
            const Cell other = scene.grid.moved(cell, {q, r});
            if (scene.heights.at(other) > 0 && m_stage.projection().cellCentre(other).y < middle)
                return true;
        }
    }
    return false;
}

void LayerGatherer::addProps()
{
    std::vector<Stage::PlacedProp> props = m_stage.propsIn(m_staged, m_area.grown(2));
    if (!m_layer.keepsPropOrder) {
        // Tiled goes by the y that it stores, which is where the prop is drawn.
        std::ranges::stable_sort(props, {}, [](const Stage::PlacedProp& placed) {
            return depthKey(placed.entry->prop->position.y - placed.entry->prop->elevation);
        });
    }
    for (std::int64_t place = 0; const Stage::PlacedProp& placed : props) {
        const Prop& prop = *placed.entry->prop;
        if (prop.tile && prop.visible && (!placed.entry->figure.missing || m_options.placeholders))
            addProp(placed, place++);
    }
}

void LayerGatherer::addProp(const Stage::PlacedProp& placed, std::int64_t place)
{
    const PropIndex::Entry& entry = *placed.entry;
    const Prop& prop = *entry.prop;
    const Looks& looks = m_stage.looks();
    const bool animated = !m_stage.scene().tile(prop.tile).animation.empty();
    PicturePtr source = entry.figure.source;
    Affine placement = Affine::shift(entry.anchor + placed.offset() - Vec2(0, prop.elevation)) * entry.figure.placement;
    if (animated) {
        source = looks.frame(TileRef::of(prop.tile.tilesetId(), looks.shownTileId(prop.tile, m_options.time)));
        placement = placement * Affine::scale(Vec2(entry.figure.source->size()) / Vec2(source->size()));
    }
    const Look look = m_options.solidsOnly && !placement.keepsPixels()
        ? Look{source, m_area.intersected(placed.bounds().grown(2)).topLeft()}
        : looks.of(source, placement, m_tinting);
    if (!look.picture)
        return;
    m_list.held.push_back(look.picture);
    add({look.picture.get(),
         look.corner,
         {m_layer.id, prop.id},
         prop.tile,
         -1,
         static_cast<std::uint8_t>(std::lround(m_opacity * prop.opacity)),
         look.translucent,
         animated},
        placed.groundHeight > 0 ? m_stage.scene().grid.cellAt(placed.foot()) : Cell(), placed.groundHeight,
        [&](Sprite& sprite) {
            Drawable drawable = drawableOf(m_stage, placed);
            if (m_layer.role != LayerRole::Sorted)
                drawable.solid.top = drawable.solid.bottom;
            else if (!entry.figure.solid.parts.empty())
                sprite.parts = &entry.figure.solid.parts;
            if (drawable.painted && (m_layer.keepsPropOrder || m_layer.role != LayerRole::Sorted))
                drawable.painted = place;
            return drawable;
        });
}

void LayerGatherer::addImage()
{
    const PicturePtr source = m_stage.art()->image(m_layer.image);
    const Look look = source ? m_stage.looks().of(source, Affine::shift(m_staged.state.offset), m_tinting) : Look();
    if (!look.picture)
        return;
    m_list.held.push_back(look.picture);

    // Repeats cover the map and no more, wherever parallax takes the picture.
    const Rect own = Rect::at(look.corner, look.picture->size());
    const Rect covered = m_stage.mapRect().united(own.translated(-rounded(m_staged.state.slide)));
    Rect wanted = own;
    if (m_layer.repeatX)
        wanted = {covered.left, wanted.top, covered.right, wanted.bottom};
    if (m_layer.repeatY)
        wanted = {wanted.left, covered.top, wanted.right, covered.bottom};
    const Rect seen = wanted.intersected(m_area).translated(-rounded(m_staged.state.offset));
    const Point size = source->size();
    const auto copyAt = [&](int x, int y) {
        return Point(m_layer.repeatX ? floorDiv(x, size.x) : 0, m_layer.repeatY ? floorDiv(y, size.y) : 0);
    };
    const Point first = copyAt(seen.left, seen.top);
    const Point last = copyAt(seen.right - 1, seen.bottom - 1);
    for (int y = first.y; !seen.isEmpty() && y <= last.y; ++y) {
        for (int x = first.x; x <= last.x; ++x)
            addImageCopy(look, {x, y}, size, wanted);
    }
}

void LayerGatherer::addImageCopy(const Look& look, Point copy, Point period, const Rect& within)
{
    Sprite sprite{look.picture.get(), look.corner + copy * period, {m_layer.id, 0, {copy.x, copy.y}}, {}, -1, m_opacity,
                  look.translucent};
    const Rect shown = sprite.rect().intersected(within);
    if (!shown.intersects(m_area))
        return;
    if (shown != sprite.rect()) {
        m_list.held.push_back(std::make_shared<const Picture>(look.picture->copy(shown.translated(-sprite.at))));
        sprite.picture = m_list.held.back().get();
        sprite.at = shown.topLeft();
    }
    add(sprite, {}, 0, [&](const Sprite&) {
        const bool stands = m_layer.role == LayerRole::Sorted;
        const Vec2 foot(shown.centre().x, m_layer.role == LayerRole::Ground ? shown.top : shown.bottom);
        Drawable drawable = standing(foot - m_staged.state.offset, {0, 0}, 0, stands ? shown.height() : 0);
        drawable.certainty = Certainty::Guessed;
        if (m_layer.keepsPicture)
            drawable.painted = cellTieId(copy);
        drawable.id = cellTieId(copy);
        return drawable;
    });
}

} // namespace terrace
