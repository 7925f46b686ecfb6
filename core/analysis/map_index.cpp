#include "analysis/map_index.h"

namespace terrace {

const MapIndex::Entry* MapIndex::thing(int id) const
{
    const auto found = std::ranges::lower_bound(things, id, {}, &Entry::id);
    return found != things.end() && found->id == id ? &*found : nullptr;
}

MapIndex indexOfMap(const Scene& scene, std::string path)
{
    MapIndex index{.path = std::move(path),
                   .grid = scene.grid,
                   .pixels = scene.grid.pixelsOf(scene.usedCells()),
                   .links = linksOf(scene)};
    for (const Layer& layer : scene.layers)
        layer.props.forEach([&](const Prop& prop) {
            index.things.push_back({prop.id, prop.name, classOf(scene, prop)});
        });
    std::ranges::sort(index.things, {}, &MapIndex::Entry::id);
    index.things.shrink_to_fit();
    return index;
}

} // namespace terrace
