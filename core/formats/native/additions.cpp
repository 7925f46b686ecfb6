#include "formats/native/additions.h"

#include "model/ids.h"

#include <array>
#include <unordered_map>
#include <unordered_set>
#include <utility>

namespace terrace::files {
namespace {

struct AddedKind {
    std::string_view word;
    std::string_view list;
};

/// Props come last, as their layers must be in place.
constexpr auto addedKinds = std::to_array<AddedKind>({{"tileset", "tilesets"},
                                                      {"layer", "layers"},
                                                      {"group", "groups"},
                                                      {"region", "regions"},
                                                      {"prefab", "prefabs"},
                                                      {"prop", "props"}});

struct Addition {
    Json item{};
    int after = 0; ///< The id of the one before it in its list; 0 for the first.
    int band = 0;
};

/// 0 for none. The loader reports an id that is malformed.
int idIn(const Json& item)
{
    const std::string_view text = item.textAt("id");
    int id = 0;
    std::from_chars(text.data(), text.data() + text.size(), id);
    return id;
}

void moveOutOf(Json& owner, const AddedKind& kind, std::vector<Addition>& additions)
{
    Json* list = owner.find(kind.list);
    if (!list)
        return;
    int previous = 0;
    for (Json& item : list->items) {
        const int after = std::exchange(previous, idIn(item));
        const int band = kind.word == "tileset" ? bandOfTilesetId(previous) : bandOfId(previous);
        if (band <= 0)
            continue;
        Json head = Json::object();
        head.add("add", Json::ofText(std::string(kind.word)));
        if (kind.word == "prop")
            head.add("layer", Json::ofNumber(idIn(owner)));
        if (after != 0)
            head.add("after", Json::ofNumber(after));
        item.items.insert(item.items.begin(), head.items.begin(), head.items.end());
        additions.push_back({std::exchange(item, {}), after, band});
    }
    std::erase_if(list->items, [](const Json& item) { return item.kind == Json::Kind::Null; });
    if (list->items.empty())
        std::erase_if(owner.items, [&](const Json& member) { return member.key == kind.list; });
}

/// Null if there is none.
Json takeMember(Json& object, std::string_view key)
{
    const auto found = std::ranges::find(object.items, key, &Json::key);
    if (found == object.items.end())
        return {};
    Json member = std::move(*found);
    object.items.erase(found);
    return member;
}

int takeIdMember(Json& object, std::string_view key)
{
    const Json member = takeMember(object, key);
    return member.kind == Json::Kind::Null ? 0 : readWhole(member.place, key, member.text, {0, coordinateLimit});
}

std::vector<Json>& listIn(Json& owner, std::string_view key)
{
    Json* found = owner.find(key);
    Json& list = found ? *found : owner.add(key, Json::array());
    list.expect(Json::Kind::Array);
    return list.items;
}

/// Each goes right after the one that it names, with all that follow it in turn. If that is gone, it goes last.
void weaveInto(std::vector<Json>& list, std::vector<Addition> additions)
{
    std::unordered_map<int, std::vector<Addition*>> followers;
    std::unordered_set<int> ids;
    for (Addition& addition : additions) {
        followers[addition.after].push_back(&addition);
        ids.insert(idIn(addition.item));
    }
    std::vector<Json> woven;
    woven.reserve(list.size() + additions.size());
    const auto addFollowers = [&](int id) {
        std::vector<Addition*> waiting;
        while (true) {
            if (const auto next = followers.extract(id))
                waiting.insert(waiting.end(), next.mapped().rbegin(), next.mapped().rend());
            if (waiting.empty())
                return;
            id = idIn(woven.emplace_back(std::move(waiting.back()->item)));
            waiting.pop_back();
        }
    };
    addFollowers(0);
    for (Json& item : list)
        addFollowers(idIn(woven.emplace_back(std::move(item))));
    for (const Addition& addition : additions) {
        if (!ids.contains(addition.after))
            addFollowers(addition.after);
    }
    for (const Addition& addition : additions) // What is left follows itself in a ring.
        addFollowers(addition.after);
    list = std::move(woven);
}

Json layerForStrays(int id)
{
    Json layer = Json::object();
    layer.add("id", Json::ofNumber(id));
    layer.add("kind", Json::ofText("props"));
    layer.add("name", Json::ofText(QCoreApplication::translate("Files", "Recovered").toStdString()));
    layer.add("role", Json::ofText("sorted"));
    return layer;
}

} // namespace

void setAdditionsApart(Json& scene)
{
    std::vector<Addition> additions;
    if (Json* layers = scene.find("layers")) {
        for (Json& layer : layers->items)
            moveOutOf(layer, addedKinds.back(), additions);
    }
    for (const AddedKind& kind : std::span(addedKinds).first(addedKinds.size() - 1))
        moveOutOf(scene, kind, additions);

    std::multimap<std::pair<int, int>, Json*> ordered;
    for (Addition& addition : additions)
        ordered.emplace(std::pair(addition.band, idIn(addition.item)), &addition.item);
    std::vector<Json>& lines = listIn(scene, "additions");
    auto next = ordered.begin();
    // A number comes last too, so that no addition changes the comma of another.
    for (int band = 1; band <= idBands + 1; ++band) {
        lines.push_back(Json::ofNumber(band));
        for (; next != ordered.end() && next->first.first == band; ++next)
            lines.push_back(std::move(*next->second));
    }
}

void takeAdditionsIn(Json& scene, const std::function<void(Place, const QString&)>& warn)
{
    Json lines = takeMember(scene, "additions");
    if (lines.kind == Json::Kind::Null)
        return;
    lines.expect(Json::Kind::Array);
    std::map<std::pair<const AddedKind*, int>, std::vector<Addition>> byList;
    for (Json& item : lines.items) {
        if (item.kind == Json::Kind::Number)
            continue;
        item.expect(Json::Kind::Object);
        const std::string word = takeMember(item, "add").text;
        const auto kind = std::ranges::find(addedKinds, word, &AddedKind::word);
        if (kind == addedKinds.end())
            failValue(item.place, "add", word);
        const int layerId = word == "prop" ? takeIdMember(item, "layer") : 0;
        const int after = takeIdMember(item, "after");
        byList[{&*kind, layerId}].push_back({std::move(item), after});
    }
    for (auto& [where, additions] : byList) {
        const auto [kind, layerId] = where;
        Json* owner = &scene;
        if (kind->word == "prop") {
            std::vector<Json>& layers = listIn(scene, "layers");
            const auto found = std::ranges::find_if(layers, [id = layerId](const Json& layer) {
                return idIn(layer) == id && layer.textAt("kind") == "props";
            });
            if (found == layers.end()) {
                warn(additions.front().item.place,
                     QCoreApplication::translate("Files", "layer %1 is gone, so its props are on a new layer")
                         .arg(layerId));
            }
            owner = found != layers.end() ? &*found : &layers.emplace_back(layerForStrays(layerId));
        }
        weaveInto(listIn(*owner, kind->list), std::move(additions));
    }
}

} // namespace terrace::files
