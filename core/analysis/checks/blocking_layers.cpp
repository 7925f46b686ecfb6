#include "analysis/checks/blocking_layers.h"

#include "analysis/checks/checks.h"
#include "draw/composite.h"
#include "draw/layer_guess.h"

namespace terrace {
namespace {

void reddenCells(Picture& picture, const Rect& view, double scale, const Scene& scene, const Problem& suggestion)
{
    constexpr Pixel red = 0x90901010;
    const TileMap& cells = scene.layer(suggestion.fix.layerIds.front())->tiles;
    for (int y = 0; y < picture.height(); ++y) {
        for (int x = 0; x < picture.width(); ++x) {
            if (cells.at(scene.grid.cellAt((Vec2(view.left + x, view.top + y) + 0.5) / scale)))
                picture.row(y)[x] = over(red, picture.row(y)[x]);
        }
    }
}

constexpr ProblemKind blockingLayer{
    .key = "blocking-layer",
    .severity = Severity::Suggestion,
    .describe = [](const Scene& scene, const Problem& problem) -> Words {
        return {translatablePlural("ProblemReport", "The layer “%1” seems to mark %n cell(s) where nobody can walk."),
                layerNamesOf(scene, problem), problem.values.front()};
    },
    .dismissalKey = "blocking",
    .afterCaption = translatable("ProblemReport", "Closed cells"),
    .markPreview = reddenCells,
};

constexpr FixKind blockWalkers{
    .key = "block-walkers",
    .name = translatable("ProblemReport", "Block Walkers"),
    .describe = [](const Scene&, const Fix&) -> Words {
        return {translatable("ProblemReport", "Keep walkers out of those cells.")};
    },
    .apply =
        [](Scene& scene, const Stage&, const Fix& fix) {
            for (const int id : fix.layerIds)
                scene.editLayer(id)->blocksWalkers = true;
        },
};

} // namespace

std::vector<Problem> suggestBlockingLayers(const Scene& scene)
{
    std::vector<Problem> suggestions;
    const Projection projection(scene.grid);
    for (const Layer& layer : scene.layers) {
        if (layer.blocksWalkers || !isNamedAsBlocking(layer))
            continue;
        std::int64_t count = 0;
        Vec2 sum(0);
        layer.tiles.forEach([&](Cell cell, TileRef) {
            ++count;
            sum += projection.cellCentre(cell);
        });
        if (count == 0)
            continue;
        const Point reach = rounded(projection.cellSize() * 5.0);
        suggestions.push_back({.kind = &blockingLayer,
                               .place = Rect::at(rounded(sum / static_cast<double>(count)) - reach, reach * 2),
                               .values = {count},
                               .fix = {.kind = &blockWalkers, .layerIds = {layer.id}}});
    }
    return suggestions;
}

void checkBlockingLayers(const Survey& survey, std::vector<Problem>& problems)
{
    std::ranges::copy(suggestBlockingLayers(survey.stage.scene()), std::back_inserter(problems));
}

} // namespace terrace
