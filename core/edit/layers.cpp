#include "edit/layers.h"

#include "edit/groups.h"
#include "edit/prefabs.h"
#include "edit/properties.h"
#include "edit/props.h"
#include "model/ids.h"
#include "model/limits.h"
#include <utility>

namespace terrace {
namespace {

using LayerIterator = std::vector<Layer>::iterator;

bool liesWithin(const Scene& scene, int layerId, int groupId)
{
    for (const Layer* layer = scene.layer(layerId); layer; layer = scene.layer(layer->parentId)) {
        if (layer->id == groupId)
            return true;
    }
    return false;
}

int nestingOf(const Scene& scene, int layerId)
{
    int nesting = 0;
    for (const Layer* layer = scene.layer(layerId); layer; layer = scene.layer(layer->parentId))
        ++nesting;
    return nesting;
}

/// A layer and all that it holds; empty, at the end, for an unknown id.
std::pair<LayerIterator, LayerIterator> branchOf(Scene& scene, int layerId)
{
    const auto first = std::ranges::find(scene.layers, layerId, &Layer::id);
    return {first, std::find_if_not(first, scene.layers.end(), [&](const Layer& layer) {
                return liesWithin(scene, layer.id, layerId);
            })};
}

void insertBranch(Scene& scene, std::vector<Layer> branch, LayerPlace place)
{
    branch.front().parentId = place.parentId;
    const auto at = place.beneathId ? branchOf(scene, place.beneathId).first : branchOf(scene, place.parentId).second;
    scene.layers.insert(at, branch.begin(), branch.end());
}

void renumberProps(Scene& scene, std::vector<Layer>& copies)
{
    std::vector<Prop> props;
    for (const Layer& layer : copies)
        layer.props.forEach([&](const Prop& prop) { props.push_back(prop); });
    const std::map<std::string, std::string> newIds = renumberCopies(scene, props);
    auto next = props.begin();
    for (Layer& layer : copies) {
        redirectReferences(layer.properties, newIds);
        std::exchange(layer.props, {}).forEach([&](const Prop&) { layer.props.append(std::move(*next++)); });
    }
}

} // namespace

std::vector<int> childrenOf(const Scene& scene, int parentId)
{
    std::vector<int> ids;
    for (const Layer& layer : scene.layers) {
        if (layer.parentId == parentId)
            ids.push_back(layer.id);
    }
    return ids;
}

LayerPlace placeAbove(const Scene& scene, int layerId)
{
    const int parentId = scene.layer(layerId)->parentId;
    const std::vector<int> siblings = childrenOf(scene, parentId);
    const auto next = std::ranges::find(siblings, layerId) + 1;
    return {parentId, next != siblings.end() ? *next : 0};
}

LayerPlace placeBelow(const Scene& scene, int layerId)
{
    return {scene.layer(layerId)->parentId, layerId};
}

std::optional<LayerPlace> raisedPlace(const Scene& scene, int layerId)
{
    const auto [parentId, nextId] = placeAbove(scene, layerId);
    if (!nextId)
        return parentId ? std::optional(placeAbove(scene, parentId)) : std::nullopt;
    const std::vector<int> held = childrenOf(scene, nextId);
    const LayerPlace inside{nextId, held.empty() ? 0 : held.front()};
    return canMoveLayer(scene, layerId, inside) ? inside : placeAbove(scene, nextId);
}

std::optional<LayerPlace> loweredPlace(const Scene& scene, int layerId)
{
    const int parentId = scene.layer(layerId)->parentId;
    const std::vector<int> siblings = childrenOf(scene, parentId);
    if (siblings.front() == layerId)
        return parentId ? std::optional(placeBelow(scene, parentId)) : std::nullopt;
    const int previousId = *(std::ranges::find(siblings, layerId) - 1);
    const LayerPlace inside{previousId, 0};
    return canMoveLayer(scene, layerId, inside) ? inside : placeBelow(scene, previousId);
}

int addLayer(Scene& scene, LayerKind kind, std::string name, int aboveLayerId)
{
    const int id = takeLayerId(scene);
    Layer layer{.id = id, .kind = kind, .name = std::move(name)};
    layer.keepsPicture = kind != LayerKind::Group && scene.depth.order == Order::Tiled;
    const Layer* below = scene.layer(aboveLayerId);
    if (kind == LayerKind::Props)
        layer.role = LayerRole::Sorted;
    else if (kind == LayerKind::Tiles && below && below->kind == kind)
        layer.role = below->role;
    insertBranch(scene, {layer}, below ? placeAbove(scene, aboveLayerId) : LayerPlace{});
    return id;
}

void removeLayer(Scene& scene, int layerId)
{
    const auto [first, last] = branchOf(scene, layerId);
    scene.layers.erase(first, last);
    dropEmptyGroups(scene);
}

bool canMoveLayer(const Scene& scene, int layerId, LayerPlace place)
{
    const Layer* parent = scene.layer(place.parentId);
    const Layer* next = scene.layer(place.beneathId);
    if (!scene.layer(layerId) || liesWithin(scene, place.parentId, layerId)
        || (place.parentId && (!parent || parent->kind != LayerKind::Group))
        || (place.beneathId && (!next || next->parentId != place.parentId)))
        return false;
    const int deeper = nestingOf(scene, place.parentId) + 1 - nestingOf(scene, layerId);
    return deeper <= 0 || std::ranges::none_of(scene.layers, [&](const Layer& layer) {
               return liesWithin(scene, layer.id, layerId) && nestingOf(scene, layer.id) + deeper > limits::nesting;
           });
}

void moveLayer(Scene& scene, int layerId, LayerPlace place)
{
    if (place.beneathId == layerId || !canMoveLayer(scene, layerId, place))
        return;
    const auto [first, last] = branchOf(scene, layerId);
    std::vector<Layer> branch(first, last);
    scene.layers.erase(first, last);
    insertBranch(scene, std::move(branch), place);
}

int duplicateLayer(Scene& scene, int layerId, std::string name)
{
    const auto [first, last] = branchOf(scene, layerId);
    std::vector<Layer> copies(first, last);
    if (copies.empty())
        return 0;
    std::map<int, int> newIds;
    for (Layer& copy : copies) {
        const int id = takeLayerId(scene);
        newIds[std::exchange(copy.id, id)] = id;
        copy.parentId = newIds[copy.parentId];
    }
    copies.front().name = std::move(name);
    renumberProps(scene, copies);
    insertBranch(scene, std::move(copies), placeAbove(scene, layerId));
    return newIds[layerId];
}

int mergeTarget(const Scene& scene, int layerId)
{
    const Layer* upper = scene.layer(layerId);
    const std::vector<int> siblings = upper ? childrenOf(scene, upper->parentId) : std::vector<int>();
    if (!upper || siblings.front() == layerId)
        return 0;
    const Layer& lower = *scene.layer(*(std::ranges::find(siblings, layerId) - 1));
    const bool fits = upper->kind == LayerKind::Props
        || (upper->kind == LayerKind::Tiles && stateOf(scene, lower).offset == stateOf(scene, *upper).offset);
    const auto isOpen = [](const Layer& layer) { return layer.visible && !layer.locked; };
    return lower.kind == upper->kind && fits && isOpen(lower) && isOpen(*upper) && !scene.derivedOf(lower.id) ? lower.id
                                                                                                              : 0;
}

void mergeLayerDown(Scene& scene, int layerId)
{
    Layer* lower = scene.editLayer(mergeTarget(scene, layerId));
    if (!lower)
        return;
    const Layer upper = *scene.layer(layerId);
    const LayerState from = stateOf(scene, upper);
    const LayerState to = stateOf(scene, *lower);
    const double lift = from.lift() - to.lift();
    const Vec2 slide =
        scene.grid.pixelToPlane(from.offset - to.offset + Vec2(0, lift)) - scene.grid.pixelToPlane({0, 0});
    upper.tiles.forEach([&](Cell cell, TileRef tile) { lower->tiles.set(cell, tile); });
    upper.props.forEach([&](Prop prop) {
        prop.position = tidyPosition(prop.position + slide);
        prop.elevation = tidyElevation(prop.elevation + lift);
        lower->props.append(std::move(prop));
    });
    for (const Property& property : upper.properties) {
        if (std::ranges::count(lower->properties, property.name, &Property::name) == 0)
            lower->properties.push_back(property);
    }
    const auto redirect = [&](int& id) { id = id == layerId ? lower->id : id; };
    for (FrontWish& wish : scene.wishes.edit()) {
        redirect(wish.front.layerId);
        redirect(wish.behind.layerId);
    }
    for (Derived& derived : scene.derived) {
        redirect(derived.sourceId);
        for (Rule& rule : derived.rules.edit()) {
            for (CellTest& test : rule.tests)
                redirect(test.layerId);
        }
    }
    removeLayer(scene, layerId);
}

Scene focusedOn(Scene scene, int layerId, const LayerFocus& focus)
{
    constexpr double dimmed = 0.3;
    const int floor = scene.layer(layerId) ? stateOf(scene, *scene.layer(layerId)).floor : 0;
    for (Layer& layer : scene.layers) {
        if (layer.kind == LayerKind::Group || liesWithin(scene, layer.id, layerId))
            continue;
        if (focus.solo || (focus.hidesFloorsAbove && stateOf(scene, layer).floor > floor))
            layer.visible = false;
        if (focus.highlight)
            layer.opacity *= dimmed;
    }
    return scene;
}

} // namespace terrace
