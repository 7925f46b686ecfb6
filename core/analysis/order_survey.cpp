#include "analysis/order_survey.h"

#include "draw/framing.h"
#include "draw/gather.h"

#include <unordered_map>

namespace terrace {
namespace {

/// Gives each source picture a number.
class TextureNumbers {
public:
    explicit TextureNumbers(const Scene& scene)
        : m_scene(scene)
    {
    }

    int of(const Sprite& sprite)
    {
        if (!sprite.tile)
            return of(m_scene.layer(sprite.thing.layerId)->image);
        const auto [known, isNew] = m_byTile.try_emplace(sprite.tile.plain().bits, 0);
        if (isNew) {
            const Tileset* tileset = m_scene.tileset(sprite.tile.tilesetId());
            known->second = of(tileset && tileset->isSheet() ? tileset->sheet : m_scene.tile(sprite.tile).image);
        }
        return known->second;
    }

private:
    int of(const ImageRef& image)
    {
        const int next = static_cast<int>(m_bySource.size());
        return m_bySource.try_emplace(image.path.empty() ? image.embedded : image.path, next).first->second;
    }

    const Scene& m_scene;
    std::unordered_map<std::uint64_t, int> m_byTile;
    std::unordered_map<std::string, int> m_bySource;
};

} // namespace

int countDrawCalls(const Stage& stage, Order order)
{
    const DrawOptions options{.order = order};
    const Rect frame = artFrame(stage);
    const DrawList list = order == Order::DepthBuffer ? gather(stage, frame, options) : drawList(stage, frame, options);
    TextureNumbers numbers(stage.scene());
    std::vector<int> textures;
    textures.reserve(list.sprites.size());
    for (const Sprite& sprite : list.sprites)
        textures.push_back(numbers.of(sprite));
    if (order == Order::DepthBuffer)
        std::ranges::sort(std::span(textures).subspan(list.sortedBegin, list.sorted().size()));
    return static_cast<int>(std::unique(textures.begin(), textures.end()) - textures.begin());
}

std::map<int, LayerDepths> depthsByLayer(const Stage& stage)
{
    const DrawList list = gather(stage, artFrame(stage), {.order = Order::Formula, .sortedOnly = true});
    std::map<int, LayerDepths> depths;
    for (const Sprite& sprite : list.sorted()) {
        const Drawable& drawable = list.drawables[sprite.drawable];
        if (drawable.layerRank < 0) // Raised ground.
            continue;
        const double depth = formulaDepth(drawable, stage.scene().depth);
        LayerDepths& range = depths.try_emplace(sprite.thing.layerId, LayerDepths{depth, depth}).first->second;
        range = {std::min(range.low, depth), std::max(range.high, depth)};
    }
    return depths;
}

} // namespace terrace
