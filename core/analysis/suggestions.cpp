#include "analysis/suggestions.h"

#include "draw/composite.h"
#include "draw/draw_list.h"
#include "draw/layer_guess.h"

namespace terrace {
namespace {

/// These are stored in scenes.
std::string keyOfSuggestion(const Problem& suggestion)
{
    std::string key = suggestion.kind == ProblemKind::BlockingLayer ? "blocking"
        : suggestion.kind == ProblemKind::GuessedPairs              ? "exact"
                                                                    : "solids";
    for (const int id : suggestion.fix.layerIds)
        key += ' ' + std::to_string(id);
    return key;
}

void reddenCells(Picture& picture, const Rect& view, double scale, const Grid& grid, const TileMap& cells)
{
    constexpr Pixel red = 0x90901010;
    for (int y = 0; y < picture.height(); ++y) {
        for (int x = 0; x < picture.width(); ++x) {
            if (cells.at(grid.cellAt((Vec2(view.left + x, view.top + y) + 0.5) / scale)))
                picture.row(y)[x] = over(red, picture.row(y)[x]);
        }
    }
}

} // namespace

BeforeAndAfter previewOf(const Stage& stage, const Problem& suggestion)
{
    constexpr Point size(400, 240);
    const Vec2 cell = stage.projection().cellSize();
    const Vec2 wanted = Vec2(suggestion.place.size()) + Vec2(cell.x * 0.75);
    const double scale = std::min({4.0, size.x / wanted.x, size.y / wanted.y});
    const Rect view = Rect::at(rounded(suggestion.place.centre() * scale) - size / 2, size);
    const auto paint = [&](const Stage& shown) {
        return paintView(drawList(shown, sceneAreaOf(view, scale)), view, scale);
    };

    Scene changed = stage.scene();
    applyFix(changed, stage, suggestion.fix);
    BeforeAndAfter pictures{paint(stage), paint(Stage(changed, stage.art(), &stage))};
    if (suggestion.kind == ProblemKind::BlockingLayer)
        reddenCells(pictures.after, view, scale, changed.grid, changed.layer(suggestion.fix.layerIds.front())->tiles);
    return pictures;
}

void dismiss(Scene& scene, const Problem& suggestion)
{
    if (!isDismissed(scene, suggestion))
        scene.dismissed.push_back(keyOfSuggestion(suggestion));
}

bool isDismissed(const Scene& scene, const Problem& problem)
{
    return problem.isSuggestion() && std::ranges::count(scene.dismissed, keyOfSuggestion(problem)) > 0;
}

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
        suggestions.push_back({.kind = ProblemKind::BlockingLayer,
                               .place = Rect::at(rounded(sum / static_cast<double>(count)) - reach, reach * 2),
                               .values = {count},
                               .fix = {.kind = Fix::Kind::BlockWalkers, .layerIds = {layer.id}}});
    }
    return suggestions;
}

void freeFromPicture(Layer& layer)
{
    layer.keepsPicture = false;
    layer.role = layer.thickness > 0 ? LayerRole::Sorted : layer.role;
    layer.thickness = 0;
}

} // namespace terrace
