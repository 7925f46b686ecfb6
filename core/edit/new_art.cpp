#include "edit/new_art.h"

#include "art/solid_guess.h"
#include "model/limits.h"

namespace terrace {

const GridGuess* guessFor(const Calibration& calibration, const Grid& grid)
{
    const auto found = std::ranges::find_if(calibration.guesses, [&](const GridGuess& guess) {
        const Vec2 apart = exactStep(guess.grid) - grid.step();
        const bool sameShape =
            guess.grid.isHex() ? grid.isHex() && grid.shifted == guess.grid.shifted : grid.isDiamond();
        return sameShape && std::max(std::abs(apart.x), std::abs(apart.y)) <= 1;
    });
    return found != calibration.guesses.end() ? &*found : nullptr;
}

std::map<int, Vec2> groundPivots(const Calibration& calibration, Vec2 groundPivot, std::span<const int> tileIds)
{
    std::map<int, Vec2> pivots;
    for (std::size_t frame = 0; frame < tileIds.size(); ++frame) {
        if (calibration.guesses.empty())
            pivots[tileIds[frame]] = groundPivot;
        else if (const std::optional<Vec2> own =
                     frame < calibration.pivots.size() ? calibration.pivots[frame] : std::nullopt)
            pivots[tileIds[frame]] = *own + groundPivot - calibration.guesses.front().pivot;
    }
    return pivots;
}

void standOnPivots(Tileset& tileset, const std::map<int, Vec2>& pivots, const Grid& grid, const ArtLibrary& art)
{
    std::map<std::pair<double, double>, int> votes;
    for (const auto& [id, pivot] : pivots)
        ++votes[{pivot.x, pivot.y}];
    std::optional<Vec2> common;
    if (tileset.isSheet() && !votes.empty()) {
        const auto [x, y] = std::ranges::max_element(votes, {}, [](const auto& vote) { return vote.second; })->first;
        common = Vec2(x, y);
        // Tiled knows no pivots, and this offset makes it draw the sheet in the same place.
        if (tileset.placement == Placement::Pivot)
            tileset.offset = rounded(Vec2(grid.cellSize().x / 2 - x, tileset.tileHeight - grid.cellSize().y / 2 - y));
    }
    tileset.placement = Placement::Pivot;

    for (const int id : tileset.tileIds()) {
        const PicturePtr picture = art.tile(tileset, id);
        if (!picture || picture->boundsOfAlpha().isEmpty())
            continue;
        SolidSpec& solid = tileset.tiles[id].solid;
        Vec2 pivot = pivots.contains(id) ? pivots.at(id) : common.value_or(Vec2(0));
        if (!pivots.contains(id) && !common) {
            const ArtSolid guess = guessSolid(*picture, grid);
            pivot = guess.pivot;
            // Only a stated footprint takes up more than one cell.
            if (std::max(guess.footprint.x, guess.footprint.y) > 1.25) {
                solid.footprintX = guess.footprint.x;
                solid.footprintY = guess.footprint.y;
            }
        }
        solid.pivotX = pivot.x;
        solid.pivotY = pivot.y;
    }
}

Grid withCellsOf(Grid grid, const Grid& measured)
{
    if (!grid.isDiamond() || !measured.isDiamond()) {
        grid.shape = measured.shape;
        grid.shifted = measured.shifted;
    }
    grid.tileWidth = measured.tileWidth;
    grid.tileHeight = measured.tileHeight;
    grid.hexSide = measured.isHex() ? measured.hexSide : 0;
    grid.roundsDown = false;
    return grid;
}

void addPaintedMap(Scene& scene, const ImageRef& picture, Vec2 centre, std::string name)
{
    Grid& grid = scene.grid;
    const Vec2 cells = Vec2(picture.size) / Projection(grid).pitch();
    const Vec2 wanted = grid.shape == GridShape::Isometric ? Vec2((cells.x + cells.y) / 2) : cells;
    constexpr int widest = 4096;
    static_assert(std::int64_t{widest} * widest <= limits::mapCells);
    grid.columns = std::min(widest, ceilToInt(wanted.x) + 2);
    grid.rows = std::min(widest, ceilToInt(wanted.y) + 2);

    const Vec2 centred = grid.pixelsOf(grid.cells()).centre() - Vec2(picture.size) / 2.0;
    const Vec2 offset = rounded(grid.cellCentre(grid.cellAt(centred + centre)) - centre);
    scene.layers.insert(scene.layers.begin(),
                        Layer{.id = scene.nextLayerId++,
                              .kind = LayerKind::Image,
                              .name = std::move(name),
                              .locked = true,
                              .offset = offset,
                              .image = picture});
}

} // namespace terrace
