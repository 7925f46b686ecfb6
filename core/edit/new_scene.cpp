#include "edit/new_scene.h"

#include "art/figure_guess.h"
#include "model/fields.h"

#include <algorithm>

namespace terrace {
namespace {

/// The built-in figures, and the default heights, are made for cells of this width.
constexpr double usualCellWidth = 64;

/// Whole and half sizes keep pixel art even.
double evenScale(double scale)
{
    const double step = scale >= 1 ? 0.5 : 0.25;
    return std::clamp(std::round(scale / step) * step, 0.25, 64.0);
}

double scaleOfCells(const Grid& grid)
{
    // A square cell is as wide as the side of a diamond's, which is about half of that diamond.
    return evenScale(grid.cellSize().x * (grid.shape == GridShape::Orthogonal ? 2 : 1) / usualCellWidth);
}

} // namespace

Scene sceneForGrid(const Grid& grid)
{
    Scene scene{.grid = grid};
    // The ground's axes of a hex map are the screen's, so only y leads towards the viewer.
    if (grid.isHex())
        scene.depth.weightX = 0;
    scene.depth.walkerHeight *= scaleOfCells(grid);
    scene.walk.stepHeight *= scaleOfCells(grid);
    return scene;
}

void suitWalkersToCharacters(Scene& scene, const ArtLibrary& art)
{
    constexpr double headroom = 1.125;
    const double height = scene.characters->empty() ? 0 : heightOfCharacter(scene.characters->front(), art);
    if (height <= 0)
        return;
    scene.depth.walkerHeight =
        std::min(std::ceil(height * headroom), findField(depthFields(), "walkerHeight")->range.maximum);
    scene.walk.stepHeight =
        std::ceil(WalkSettings().stepHeight * scene.depth.walkerHeight / DepthSettings().walkerHeight);
}

void addCharacter(Scene& scene, Character character)
{
    const auto hasSameFrames = [&](const Character& other) { return other.frames == character.frames; };
    if (!character.frames.empty() && std::ranges::any_of(*scene.characters, hasSameFrames))
        return;
    const std::string wanted = character.name;
    for (int number = 2; character.name.empty() || scene.character(character.name); ++number)
        character.name = wanted + std::to_string(number);
    scene.characters.edit().push_back(std::move(character));
}

double figureScale(const Scene& scene)
{
    const double usualHeight = DepthSettings().walkerHeight;
    return scene.depth.walkerHeight == usualHeight ? scaleOfCells(scene.grid)
                                                   : evenScale(scene.depth.walkerHeight / usualHeight);
}

} // namespace terrace
