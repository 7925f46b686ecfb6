#include "draw/placement.h"
#include "edit/layers.h"
#include "edit/props.h"
#include "images/art_loader.h"
#include "model/ids.h"
#include "scripting/natives/things.h"

#include <set>

namespace terrace {
namespace {

/// Takes things from one scene to another.
class Carrier {
public:
    /// `tilesetIds` has the new id of each tileset by its old one.
    Carrier(Scene& to, bool keepsIds, const QVariantMap& tilesetIds)
        : m_to(to)
        , m_keepsIds(keepsIds)
    {
        for (const auto& [from, id] : tilesetIds.asKeyValueRange())
            m_tilesetIds[from.toInt()] = id.toInt();
    }

    Prop carry(Prop prop)
    {
        const int id = m_keepsIds && !isLooseId(prop.id) && !m_to.prop(prop.id) ? prop.id : takePropId(m_to);
        countPast(m_to.nextPropId, id);
        m_objects[QString::number(std::exchange(prop.id, id))] = id;
        prop.tile = carry(prop.tile);
        prop.groupId = m_to.group(prop.groupId) || m_keepsIds ? prop.groupId : 0;
        return prop;
    }

    /// With all that it holds, onto the top of the scene and then into its place.
    void carry(const Scene& from, const Layer& layer, LayerPlace place)
    {
        Layer copy = layer;
        copy.id = m_keepsIds && !isLooseId(layer.id) && !m_to.layer(layer.id) ? layer.id : takeLayerId(m_to);
        countPast(m_to.nextLayerId, copy.id);
        copy.parentId = 0;
        if (std::ranges::any_of(m_tilesetIds, [](const auto& ids) { return ids.first != ids.second; }))
            layer.tiles.forEach([&](Cell cell, TileRef tile) { copy.tiles.set(cell, carry(tile)); });
        copy.props = {};
        layer.props.forEach([&](const Prop& prop) { copy.props.append(carry(prop)); });
        const int id = m_to.layers.emplace_back(std::move(copy)).id;
        m_layers[QString::number(layer.id)] = id;
        moveLayer(m_to, id, place);
        for (const int child : childrenOf(from, layer.id))
            carry(from, *from.layer(child), {id, 0});
    }

    QVariantMap newIds() const { return {{"layers", m_layers}, {"objects", m_objects}}; }

private:
    TileRef carry(TileRef tile) const
    {
        const auto id = m_tilesetIds.find(tile.tilesetId());
        return id != m_tilesetIds.end() ? TileRef::of(id->second, tile.tileId(), tile.flags()) : TileRef();
    }

    Scene& m_to;
    bool m_keepsIds;
    std::map<int, int> m_tilesetIds;
    QVariantMap m_layers;
    QVariantMap m_objects;
};

/// `parent` is a group or a map.
QVariantMap carryLayer(const ThingRef& ref, const ThingRef& parent, int index, bool keepsIds,
                       const QVariantMap& tilesetIds)
{
    Scene& from = ref.slot->edit();
    Scene& to = parent.slot->edit();
    const std::vector<int> siblings = childrenOf(to, parent.id);
    checkRange("index", index, 0, static_cast<double>(siblings.size()));
    Carrier carrier(to, keepsIds, tilesetIds);
    carrier.carry(from, ref.layer(), {parent.id, index < std::ssize(siblings) ? siblings[index] : 0});
    removeLayer(from, ref.id);
    return carrier.newIds();
}

/// An index of -1 is the end.
QVariantMap carryObject(const ThingRef& ref, const ThingRef& layer, int index, bool keepsIds,
                        const QVariantMap& tilesetIds)
{
    Scene& from = ref.slot->edit();
    checkRange("index", index, -1, static_cast<double>(layer.layer().props.size()));
    Carrier carrier(layer.slot->edit(), keepsIds, tilesetIds);
    Prop prop = carrier.carry(ref.prop());
    PropList& props = layer.editLayer().props;
    const std::vector<Prop> all = index < 0 ? std::vector<Prop>() : std::exchange(props, {}).toVector();
    const std::size_t before = std::max(0, index);
    std::ranges::for_each(std::span(all).first(before), [&](const Prop& each) { props.append(each); });
    props.append(std::move(prop));
    std::ranges::for_each(std::span(all).subspan(before), [&](const Prop& each) { props.append(each); });
    removeProps(from, {&ref.id, 1});
    return carrier.newIds();
}

void collectTilesetIds(const Scene& scene, int layerId, std::set<int>& ids)
{
    if (const Layer* layer = scene.layer(layerId)) {
        int last = 0;
        layer->tiles.forEach([&](Cell, TileRef tile) {
            if (std::exchange(last, tile.tilesetId()) != tile.tilesetId())
                ids.insert(last);
        });
        layer->props.forEach([&](const Prop& prop) { ids.insert(prop.tile.tilesetId()); });
    }
    for (const int child : childrenOf(scene, layerId))
        collectTilesetIds(scene, child, ids);
}

std::vector<int> usedTilesetIds(const ThingRef& ref)
{
    std::set<int> ids;
    if (ref.kind == ThingRef::Object)
        ids.insert(ref.prop().tile.tilesetId());
    else
        collectTilesetIds(ref.slot->scene, ref.id, ids);
    ids.erase(0);
    return {ids.begin(), ids.end()};
}

/// As Tiled has it: where the object is drawn, and how large.
QVariantMap objectBox(const ThingRef& ref)
{
    const Prop& prop = ref.prop();
    const Vec2 place = prop.position - dropToGround(ref.slot->scene.grid, prop.elevation);
    const Tileset* tileset = ref.slot->scene.tileset(prop.tile.tilesetId());
    const Vec2 own = tileset ? Vec2(statedSize(*tileset, prop.tile.tileId())) : Vec2(0);
    return {{"x", place.x},
            {"y", place.y},
            {"width", prop.size.x != 0 ? prop.size.x : own.x},
            {"height", prop.size.y != 0 ? prop.size.y : own.y}};
}

void addObjectNatives(Natives& natives)
{
    natives.add("objectIds", [](const ThingRef& ref) {
        std::vector<int> ids;
        ref.layer().props.forEach([&](const Prop& prop) { ids.push_back(prop.id); });
        return ids;
    });
    natives.add("layerOfObject", [](const SlotPtr& slot, int id) {
        return slot->scene.layerOfProp(id) ? slot->scene.layerOfProp(id)->id : 0;
    });
    natives.add("addObject", [](const ThingRef& layer) {
        return addProp(layer.slot->edit(), layer.layer().id, {.shape = PropShape::Rectangle});
    });
    natives.add("carryObject", carryObject);
    natives.add("objectBox", objectBox);
    natives.add("placeObject", [](const ThingRef& ref, Vec2 place) {
        ref.editProp().position = place + dropToGround(ref.slot->scene.grid, ref.prop().elevation);
    });
    natives.add("objectTile", [](const ThingRef& ref) { return ref.prop().tile; });
    natives.add("setObjectTile", [](const ThingRef& ref, TileRef tile) {
        checkTile(ref.slot->scene, tile);
        Prop& prop = ref.editProp();
        prop.tile = tile;
        prop.shape = tile ? PropShape::Tile : prop.shape == PropShape::Tile ? PropShape::Rectangle : prop.shape;
    });
    natives.add("objectPoints", [](const ThingRef& ref) { return ref.prop().points; });
    natives.add("setObjectPoints",
                [](const ThingRef& ref, const std::vector<Vec2>& points) { ref.editProp().points = points; });
}

} // namespace

SlotPtr scratchSlot()
{
    static const std::shared_ptr<ArtLibrary> art = makeArtLibrary();
    return std::make_shared<SceneSlot>(SceneSlot{.scene = {.grid = {.shape = GridShape::Orthogonal, .endless = true},
                                                           .nextLayerId = firstLooseId,
                                                           .nextPropId = firstLooseId},
                                                 .art = art});
}

void addLayerNatives(Natives& natives)
{
    natives.add("scratchSlot", scratchSlot);
    natives.add("addLayer", [](const SlotPtr& slot, int kind, const std::string& name) {
        return addLayer(slot->edit(), static_cast<LayerKind>(kind), name);
    });
    natives.add("layerIds", [](const ThingRef& parent) { return childrenOf(parent.slot->scene, parent.id); });
    natives.add("layerFacts", [](const ThingRef& ref) {
        const Layer& layer = ref.layer();
        const Derived* derived = ref.slot->scene.derivedOf(ref.id);
        return QVariantMap{{"kind", static_cast<int>(layer.kind)},
                           {"parentId", layer.parentId},
                           {"image", toScript(layer.image.path)},
                           {"colourKey", layer.image.colourKey ? toScript(toText(*layer.image.colourKey)) : QVariant()},
                           {"rules", derived ? static_cast<int>(derived->rules->size()) : -1}};
    });
    natives.add("carryLayer", carryLayer);
    natives.add("usedTilesetIds", usedTilesetIds);
    addObjectNatives(natives);
}

} // namespace terrace
