#include "draw/draw_calls.h"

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
        if (!sprite.tile) {
            const Layer* layer = m_scene.layer(sprite.thing.layerId);
            return layer ? of(layer->image) : -std::abs(sprite.thing.layerId) - 1;
        }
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
    std::unordered_map<std::string_view, int> m_bySource;
};

} // namespace

int countDrawCalls(const Scene& scene, const DrawList& list, Batching batching)
{
    TextureNumbers numbers(scene);
    std::vector<int> textures;
    textures.reserve(list.sprites.size());
    for (const Sprite& sprite : list.sprites)
        textures.push_back(numbers.of(sprite));
    if (batching == Batching::ByTexture)
        std::ranges::sort(std::span(textures).subspan(list.sortedBegin, list.sorted().size()));
    return static_cast<int>(std::unique(textures.begin(), textures.end()) - textures.begin());
}

} // namespace terrace
