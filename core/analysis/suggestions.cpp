#include "analysis/suggestions.h"

#include "draw/composite.h"
#include "draw/draw_list.h"

namespace terrace {
namespace {

/// These are stored in scenes.
std::string keyOfSuggestion(const Problem& suggestion)
{
    std::string key = suggestion.kind->dismissalKey;
    for (const int id : suggestion.fix.layerIds)
        key += ' ' + std::to_string(id);
    return key;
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
    if (suggestion.kind->markPreview)
        suggestion.kind->markPreview(pictures.after, view, scale, changed, suggestion);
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

} // namespace terrace
