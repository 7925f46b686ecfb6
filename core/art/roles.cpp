#include "art/roles.h"

#include <set>
#include <utility>

namespace terrace {
namespace {

/// Tufts of grass and a thin side make ground a little taller than its cell.
bool standsUp(const Picture& picture, const Grid& grid)
{
    const Rect body = picture.boundsOfAlpha(128);
    const Vec2 cell = grid.cellSize();
    if (grid.shape == GridShape::Orthogonal)
        return body.height() > cell.y * 1.25;
    const double widthInCells = std::clamp(body.width() / cell.x, 0.5, 1.0);
    return body.height() > cell.y * widthInCells * 1.6;
}

bool hasStandingArt(const Scene& scene, const Layer& layer, const ArtLibrary& art)
{
    std::vector<std::uint8_t> seen(1 << 16);
    std::set<TileRef> used;
    // A table for the low ids of the first tilesets spares large maps a million searches.
    layer.tiles.forEach([&](Cell, TileRef tile) {
        const bool small = tile.tilesetId() < 16 && tile.tileId() < 4096;
        if (!small || !std::exchange(seen[tile.tilesetId() << 12 | tile.tileId()], 1))
            used.insert(tile.plain());
    });
    return std::ranges::any_of(used, [&](TileRef tile) {
        const Tileset* tileset = scene.tileset(tile.tilesetId());
        if (!tileset || tileset->fitsCell)
            return false;
        if (const auto height = tileset->tile(tile.tileId()).solid.height)
            return *height > 0;
        const PicturePtr picture = art.tile(*tileset, tile.tileId());
        return picture && standsUp(*picture, scene.grid);
    });
}

} // namespace

std::vector<LayerRole> guessRoles(const Scene& scene, const ArtLibrary& art)
{
    std::vector<LayerRole> roles;
    bool aboveSortedTiles = false;
    bool aboveSprites = false;
    for (const Layer& layer : scene.layers) {
        LayerRole role = LayerRole::Ground;
        if (layer.kind == LayerKind::Props) {
            role = LayerRole::Sorted;
            layer.props.forEach([&](const Prop& prop) { aboveSprites = aboveSprites || prop.tile; });
        } else if (layer.kind == LayerKind::Tiles && (aboveSortedTiles || hasStandingArt(scene, layer, art))) {
            role = LayerRole::Sorted;
            aboveSortedTiles = true;
        } else if (layer.kind == LayerKind::Image && (aboveSortedTiles || aboveSprites)) {
            role = LayerRole::Overlay;
        }
        roles.push_back(role);
    }
    return roles;
}

} // namespace terrace
