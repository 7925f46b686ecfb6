#include "session/new_map.h"

#include "session/empty_scene.h"
#include "session/saving.h"

namespace terrace {

Scene mapLike(Document& model, const Grid& grid, const QString& folder)
{
    shareTilesets(model, folder);
    const Scene& source = model.committed();
    Scene scene = emptyScene(grid);
    scene.tilesets = source.tilesets;
    scene.characters = source.characters;
    scene.types = source.types;
    if (grid.shape == source.grid.shape && grid.corners() == source.grid.corners()) {
        scene.walk = source.walk;
        scene.storeyHeight = source.storeyHeight;
        scene.depth.walkerHeight = source.depth.walkerHeight;
        const auto ground = std::ranges::find_if(source.layers, [](const Layer& layer) {
            return layer.kind == LayerKind::Tiles && layer.role == LayerRole::Ground;
        });
        scene.layers.front().thickness = ground != source.layers.end() ? ground->thickness : 0;
    }
    return scene;
}

} // namespace terrace
