#include "art/missing_art.h"

#include <set>

namespace terrace {

void forEachImage(const Scene& scene, const std::function<void(const ImageRef&)>& visit)
{
    const auto offer = [&](const ImageRef& image) {
        if (image.isSet())
            visit(image);
    };
    for (const Shared<Tileset>& tileset : scene.tilesets) {
        offer(tileset->sheet);
        for (const auto& [id, tile] : tileset->tiles)
            offer(tile.image);
    }
    for (const Layer& layer : scene.layers)
        offer(layer.image);
    for (const Character& character : *scene.characters) {
        offer(character.sheet);
        for (const ImageRef& frame : character.frames)
            offer(frame);
    }
}

std::vector<std::string> missingArt(const Scene& scene, const ArtLibrary& art)
{
    std::set<std::string> paths;
    for (const Shared<Tileset>& tileset : scene.tilesets) {
        if (tileset->missing)
            paths.insert(tileset->sourcePath);
    }
    forEachImage(scene, [&](const ImageRef& image) {
        if (!image.path.empty() && !art.image(image))
            paths.insert(image.path);
    });
    return {paths.begin(), paths.end()};
}

} // namespace terrace
