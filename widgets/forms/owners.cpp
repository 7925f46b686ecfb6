#include "forms/owners.h"

#include "edit/tilesets.h"

#include <unordered_set>

namespace terrace {
namespace {

template <typename Owner>
std::vector<const Owner*> oneOrNone(const Owner* owner)
{
    return owner ? std::vector{owner} : std::vector<const Owner*>();
}

Owners<Layer> layerChosenBy(const std::function<int(const Selection&)>& idIn)
{
    return {[=](const Scene& scene, const Selection& selection) { return oneOrNone(scene.layer(idIn(selection))); },
            [=](Scene& scene, const Selection& selection, const auto& change) {
                if (Layer* layer = scene.editLayer(idIn(selection)))
                    change(*layer);
            }};
}

/// From this many props on, one pass over the scene is quicker than a search for each.
constexpr std::size_t manyProps = 256;

std::vector<const Prop*> findSelectedProps(const Scene& scene, const Selection& selection)
{
    std::vector<const Prop*> props;
    if (selection.propIds.size() < manyProps) {
        for (const int id : selection.propIds) {
            if (const Prop* prop = scene.prop(id))
                props.push_back(prop);
        }
        return props;
    }
    const std::unordered_set<int> ids(selection.propIds.begin(), selection.propIds.end());
    for (const Layer& layer : scene.layers) {
        layer.props.forEach([&](const Prop& prop) {
            if (ids.contains(prop.id))
                props.push_back(&prop);
        });
    }
    return props;
}

} // namespace

Owners<Scene> theScene()
{
    return {[](const Scene& scene, const Selection&) { return std::vector{&scene}; },
            [](Scene& scene, const Selection&, const auto& change) { change(scene); }};
}

Owners<DepthSettings> theDepthSettings()
{
    return membersOf(theScene(), &Scene::depth);
}

Owners<Layer> theCurrentLayer()
{
    return layerChosenBy([](const Selection& selection) { return selection.layerId; });
}

Owners<Layer> theLayerWithId(int layerId)
{
    return layerChosenBy([layerId](const Selection&) { return layerId; });
}

Owners<Prop> theSelectedProps()
{
    return {findSelectedProps, [](Scene& scene, const Selection& selection, const auto& change) {
                for (const int id : selection.propIds) {
                    if (Prop* prop = scene.editProp(id))
                        change(*prop);
                }
            }};
}

Owners<Tileset> theCurrentTileset()
{
    return {
        [](const Scene& scene, const Selection& selection) { return oneOrNone(scene.tileset(selection.tilesetId)); },
        [](Scene& scene, const Selection& selection, const auto& change) {
            Tileset* tileset = scene.editTileset(selection.tilesetId);
            if (!tileset)
                return;
            const auto frames = [&] {
                return std::array{tileset->tileWidth, tileset->tileHeight, tileset->margin, tileset->spacing};
            };
            const auto before = frames();
            change(*tileset);
            if (tileset->isSheet() && frames() != before)
                recutSheet(*tileset);
        }};
}

Owners<Tile> theSelectedTiles()
{
    return {[](const Scene& scene, const Selection& selection) {
                std::vector<const Tile*> tiles;
                for (const int id : selection.tileIds)
                    tiles.push_back(&scene.tile(TileRef::of(selection.tilesetId, id)));
                return tiles;
            },
            [](Scene& scene, const Selection& selection, const auto& change) {
                Tileset* tileset = scene.editTileset(selection.tilesetId);
                if (!tileset)
                    return;
                for (const int id : selection.tileIds) {
                    change(tileset->tiles[id]);
                    if (tileset->tiles[id] == Tile{})
                        tileset->tiles.erase(id);
                }
            }};
}

} // namespace terrace
