#include "draw/looks.h"

#include "art/raised_cell.h"
#include "draw/part_masks.h"

#include <glm/common.hpp>

namespace terrace {
namespace {

/// Past this many pixels of turned, scaled and tinted art, what no draw list holds is dropped.
constexpr std::int64_t warpBudget = 48 << 20;

Picture hatchedCell(const Grid& grid)
{
    const Vec2 size = grid.cellSize();
    const std::vector<Vec2> corners = grid.corners();
    Picture picture(glm::max(rounded(size), Point(1)));
    for (int y = 0; y < picture.height(); ++y) {
        for (int x = 0; x < picture.width(); ++x) {
            if (polygonContains(corners, Vec2(x, y) + 0.5 - size / 2.0))
                picture.row(y)[x] = (x + y) / 4 % 2 == 0 ? 0xFFC0398B : 0xFF4A1C3A;
        }
    }
    return picture;
}

bool isTranslucent(const Picture& picture)
{
    const auto seeThrough = [&](int x, int y) {
        const int alpha = alphaOf(picture.row(y)[x]);
        return alpha > 16 && alpha < 240;
    };
    int patches = 0;
    for (int y = 2; y + 2 < picture.height(); ++y) {
        for (int x = 2; x + 2 < picture.width(); ++x)
            patches += seeThrough(x, y) && seeThrough(x - 2, y) && seeThrough(x + 2, y) && seeThrough(x, y - 2)
                && seeThrough(x, y + 2);
    }
    return patches > 8;
}

Look lookOfCutout(Cutout cutout, bool translucent)
{
    return {cutout.picture.isEmpty() ? nullptr : std::make_shared<const Picture>(std::move(cutout.picture)),
            cutout.corner, translucent};
}

/// A tile that was marked as walkable has the one top, so its parts are not guessed.
ArtSolid solidInForce(SolidSpec spec, bool walkable, const Picture& picture, const Grid& grid)
{
    if (!walkable || spec.footprintX || spec.footprintY || spec.height || !spec.parts.empty())
        return resolveSolid(spec, picture, grid);
    const ArtSolid box = guessSolid(picture, grid);
    spec = {box.footprint.x, box.footprint.y, {}, spec.pivotX.value_or(box.pivot.x), spec.pivotY.value_or(box.pivot.y)};
    ArtSolid solid = resolveSolid(spec, picture, grid);
    solid.certainty = box.certainty;
    return solid;
}

struct KnownSolid {
    PicturePtr picture;
    SolidSpec spec;
    bool walkable;
    Grid grid;
    ArtSolid solid;
};

ArtSolid sharedSolid(const SolidSpec& spec, bool walkable, const PicturePtr& picture, const Grid& grid, Memo* memo)
{
    if (!memo)
        return solidInForce(spec, walkable, *picture, grid);
    const auto serves = [&](const KnownSolid& known) {
        return known.picture == picture && known.spec == spec && known.walkable == walkable && known.grid == grid;
    };
    const auto guess = [&] {
        return std::make_shared<const KnownSolid>(
            KnownSolid{picture, spec, walkable, grid, solidInForce(spec, walkable, *picture, grid)});
    };
    return memo->recall<KnownSolid>(std::hash<PicturePtr>()(picture), serves, guess)->solid;
}

/// Only the shape of the cells changes how art lies in them.
Grid withoutExtent(Grid grid)
{
    grid.columns = grid.rows = 0;
    grid.endless = false;
    return grid;
}

} // namespace

Looks::Looks(const Scene& scene, std::shared_ptr<const ArtLibrary> art)
    : m_tilesets(scene.tilesets)
    , m_grid(withoutExtent(scene.grid))
    , m_art(std::move(art))
    , m_artGeneration(m_art->generation())
    , m_placeholder(std::make_shared<const Picture>(hatchedCell(m_grid)))
    , m_reach(Rect::at(-m_placeholder->size() / 2, m_placeholder->size()))
{
    const auto include = [this](const Tileset& tileset, int tileId) {
        Point size = statedSize(tileset, tileId);
        if (const PicturePtr picture = size.x > 0 && size.y > 0 ? nullptr : m_art->tile(tileset, tileId))
            size = picture->size();
        for (std::uint32_t flags = 0; flags < 16 && size.x > 0 && size.y > 0; ++flags) {
            const Affine placement = tilePlacement(tileset, TileRef::of(tileset.id, tileId, flags << 28), size, m_grid);
            m_reach = m_reach.united(placement.map(Rect::at({0, 0}, size)));
        }
    };
    for (const Shared<Tileset>& tileset : m_tilesets) {
        if (tileset->isSheet())
            include(*tileset, TileRef::maxTileId);
        for (const auto& [tileId, tile] : tileset->tiles) {
            if (tile.image.isSet() || tile.solid != SolidSpec())
                include(*tileset, tileId);
        }
    }
    m_reach = m_reach.grown(2);
}

std::shared_ptr<const Looks> Looks::ofScene(const Scene& scene, const ArtLibrary& art)
{
    // They don't own the library, which may own them.
    const auto make = [&] {
        return std::make_shared<const Looks>(scene, std::shared_ptr<const ArtLibrary>(std::shared_ptr<void>(), &art));
    };
    const auto serves = [&](const Looks& looks) { return looks.serves(scene); };
    return art.memo() ? art.memo()->recall<Looks>(0, serves, make) : make();
}

bool Looks::serves(const Scene& scene) const
{
    return m_artGeneration == m_art->generation() && m_grid == withoutExtent(scene.grid)
        && m_tilesets == scene.tilesets;
}

const Tileset& Looks::tilesetOf(TileRef tile) const
{
    static const Tileset none;
    const auto found = std::ranges::find(m_tilesets, tile.tilesetId(), [](const auto& set) { return set->id; });
    return found != m_tilesets.end() ? **found : none;
}

const Looks::Source& Looks::sourceOf(TileRef tile) const
{
    const std::scoped_lock lock(m_mutex);
    if (const auto known = m_sources.find(tile.plain()); known != m_sources.end())
        return known->second;
    const Tileset& tileset = tilesetOf(tile);
    const PicturePtr art = m_art->tile(tileset, tile.tileId());
    const PicturePtr picture = art ? art : m_placeholder;
    const Tile& listed = tileset.tile(tile.tileId());
    const ArtSolid solid =
        sharedSolid(art ? listed.solid : SolidSpec(), listed.walkable, picture, m_grid, art ? m_art->memo() : nullptr);
    return m_sources.emplace(tile.plain(), Source{picture, solid, !art}).first->second;
}

PicturePtr Looks::frame(TileRef tile) const
{
    return sourceOf(tile).picture;
}

ArtSolid Looks::solid(TileRef tile) const
{
    return sourceOf(tile).solid;
}

int Looks::shownTileId(TileRef tile, std::int64_t time) const
{
    const std::vector<AnimationFrame>& frames = tilesetOf(tile).tile(tile.tileId()).animation;
    std::int64_t period = 0;
    for (const AnimationFrame& each : frames)
        period += std::max(0, each.milliseconds);
    time = period > 0 ? time % period : 0;
    for (const AnimationFrame& each : frames) {
        if (time == 0 || time < each.milliseconds)
            return each.tileId;
        time -= std::max(0, each.milliseconds);
    }
    return tile.tileId();
}

Look Looks::of(const PicturePtr& source, Affine placement, const Tinting& tinting) const
{
    // Art that keeps its pixels is moved to the nearest whole one; the rest is sampled where it lies.
    const Point whole = placement.keepsPixels() ? rounded(placement.origin) : floored(placement.origin);
    placement.origin = placement.keepsPixels() ? Vec2(0) : placement.origin - Vec2(whole);
    const WarpKey key{
        source.get(),
        {placement.x.x, placement.x.y, placement.y.x, placement.y.y, placement.origin.x, placement.origin.y},
        tinting};

    const std::scoped_lock lock(m_mutex);
    auto found = m_warps.find(key);
    if (found == m_warps.end()) {
        if (m_warpedPixels > warpBudget) {
            std::erase_if(m_warps, [](const auto& entry) { return entry.second.look.picture.use_count() <= 1; });
            m_partings.clear();
            m_warpedPixels = 0;
        }
        Cutout cutout = warped(*source, placement);
        tint(cutout.picture, {tinting.tint}, tinting.tintsAsTiled);
        const bool translucent = isTranslucent(cutout.picture);
        discardFaint(cutout.picture, tinting.faintest);
        m_warpedPixels += cutout.picture.rect().area();
        found = m_warps.emplace(key, Warp{source, lookOfCutout(std::move(cutout), translucent)}).first;
    }
    Look look = found->second.look;
    look.corner += whole;
    return look;
}

const CellLook& Looks::ofCell(TileRef tile, int shownTileId, const Tinting& tinting) const
{
    const std::scoped_lock lock(m_mutex);
    const std::tuple key{tile, shownTileId, tinting};
    const auto known = m_cells.find(key);
    return (known != m_cells.end() ? known : m_cells.emplace(key, makeCellLook(tile, shownTileId, tinting)).first)
        ->second;
}

const Look& Looks::ofRaisedCell(const CellLook& cell, int depth) const
{
    const std::scoped_lock lock(m_mutex);
    const auto [entry, isNew] = m_raised.try_emplace({&cell, depth});
    if (isNew)
        entry->second = lookOfCutout(withSides({*cell.look.picture, cell.look.corner}, -cell.origin, depth, m_grid),
                                     cell.look.translucent);
    return entry->second.picture ? entry->second : cell.look;
}

const Look& Looks::aboveCell(const CellLook& cell) const
{
    const std::scoped_lock lock(m_mutex);
    const auto [entry, isNew] = m_raised.try_emplace({&cell, -1});
    if (isNew)
        entry->second =
            lookOfCutout(partAboveCell({*cell.look.picture, cell.look.corner}, -cell.origin, m_grid), false);
    return entry->second;
}

std::vector<Look> Looks::ofParts(const Picture& picture, const SolidParts& parts, Vec2 farCorner) const
{
    const Point quarters = rounded(farCorner * 4.0);
    const std::scoped_lock lock(m_mutex);
    for (auto [known, end] = m_partings.equal_range(&picture); known != end; ++known) {
        if (known->second.farCorner == quarters && known->second.parts == parts)
            return known->second.looks;
    }
    std::vector<Look> looks;
    for (Cutout& cutout : picturesOfParts(picture, parts, Vec2(quarters) / 4.0, m_grid)) {
        m_warpedPixels += cutout.picture.rect().area();
        looks.push_back(lookOfCutout(std::move(cutout), false));
    }
    m_partings.emplace(&picture, Parting{parts, quarters, looks});
    return looks;
}

CellLook Looks::makeCellLook(TileRef tile, int shownTileId, const Tinting& tinting) const
{
    const Tileset& tileset = tilesetOf(tile);
    const Source& own = sourceOf(tile);
    const Source& shown = sourceOf(TileRef::of(tile.tilesetId(), shownTileId));
    CellLook cell;
    cell.animated = !tileset.tile(tile.tileId()).animation.empty();
    cell.walkable = tileset.tile(tile.tileId()).walkable;
    cell.missing = shown.missing;
    if (shown.missing) {
        cell.origin = m_grid.cellSize() / -2.0;
        cell.look = of(m_placeholder, {}, tinting);
        return cell;
    }

    Affine placement = tilePlacement(tileset, tile, shown.picture->size(), m_grid);
    const ArtSolid solid = placedSolid(own.solid, tile, shown.picture->size(), placement, m_grid);
    cell.origin = placement.keepsPixels() ? placement.origin : m_grid.cellSize() / -2.0;
    placement.origin -= cell.origin;
    cell.look = of(shown.picture, placement, tinting);

    cell.risesAboveCell = cell.origin.y + cell.look.corner.y < -m_grid.cellSize().y / 2 - 2;
    cell.footprint = solid.footprint;
    cell.height = solid.height;
    cell.foot = solid.pivot;
    cell.certainty = solid.certainty;
    cell.parts = solid.parts;
    if (cell.look.picture)
        cell.form = formOf(*cell.look.picture, cell.origin + Vec2(cell.look.corner), solid.height, m_grid);
    const bool fillsCell = solid.footprint.x == 1 && solid.footprint.y >= 0.9 && solid.footprint.y <= 1;
    if (standsOnPivot(tileset, tile.tileId())) {
        cell.foot = middleOfSpan(spanOf(tileset, tile, m_grid), m_grid);
    } else if (fillsCell && std::abs(solid.pivot.x) <= 1 + m_grid.tileWidth / 16.0) {
        // A block that is as large as its cell stands in it, however high or low it is drawn.
        cell.foot = {0, 0};
        cell.bottom = std::abs(solid.pivot.y) <= 1.5 ? 0 : -solid.pivot.y;
    }
    return cell;
}

PropFigure Looks::ofProp(const Prop& prop) const
{
    const Tileset& tileset = tilesetOf(prop.tile);
    const Source& source = sourceOf(prop.tile);
    const Point size = source.picture->size();
    PropFigure figure{source.picture, propPlacement(tileset, prop, size, m_grid), source.solid,
                      tileset.tile(prop.tile.tileId()).walkable, source.missing};
    if (prop.solid != SolidSpec())
        figure.solid = solidInForce(merged(tileset.tile(prop.tile.tileId()).solid, prop.solid), figure.walkable,
                                    *source.picture, m_grid);
    figure.solid = placedSolid(figure.solid, prop.tile, size, figure.placement, m_grid);
    if (prop.rotation != 0 && figure.solid.certainty == Certainty::PlainBox)
        figure.solid.certainty = Certainty::Guessed;
    return figure;
}

} // namespace terrace
