#include "edit/new_art.h"

#include "model/ids.h"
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
                        Layer{.id = takeLayerId(scene),
                              .kind = LayerKind::Image,
                              .name = std::move(name),
                              .locked = true,
                              .offset = offset,
                              .image = picture});
}

} // namespace terrace
