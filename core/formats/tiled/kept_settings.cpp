#include "formats/tiled/kept_settings.h"

#include "formats/file_error.h"
#include "formats/tiled/map_schema.h"
#include "formats/tiled/tilesets.h"

namespace terrace::files {
namespace {

/// `take` moves what it understands from a node to the owner. What can't be read stays markup.
template <typename Owner, typename Take>
void adopt(Owner& owner, Take take)
{
    Owner changed = owner;
    Node rest = toNode(*owner.extras);
    try {
        take(rest, changed);
    } catch (const FileError&) {
        return;
    }
    changed.extras = toMarkup(std::move(rest));
    owner = std::move(changed);
}

} // namespace

void adoptKeptSettings(Scene& scene)
{
    if (attributeOf(*scene.extras, "parallaxoriginx") || attributeOf(*scene.extras, "parallaxoriginy"))
        adopt(scene, [](Node& rest, Scene& owner) { takeAttributes(rest, mapSpellings(), sceneFields(), owner); });
    for (Layer& layer : scene.layers) {
        if (attributeOf(*layer.extras, "mode"))
            adopt(layer,
                  [](Node& rest, Layer& owner) { takeAttributes(rest, layerSpellings(), layerFields(), owner); });
    }
    for (Shared<Tileset>& tileset : scene.tilesets) {
        if (childOf(*tileset->extras, "grid"))
            adopt(tileset.edit(), takeShapeGrid);
    }
}

} // namespace terrace::files
