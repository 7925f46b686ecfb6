#include "model/ids.h"

#include <random>

namespace terrace {
namespace {

/// A counter runs into random ids only where another program has set it among them.
template <typename IsTaken>
int firstFreeId(int counter, IsTaken&& isTaken)
{
    while (counter >= firstRandomId && isTaken(counter))
        ++counter;
    return counter;
}

template <typename Owner>
int takeIdAmong(const std::vector<Owner>& owners, IdRun& run)
{
    if (run.next != 0)
        return run.next++;
    int counter = 1;
    for (const Owner& owner : owners)
        countPast(counter, owner.id);
    return firstFreeId(counter, [&](int id) { return std::ranges::count(owners, id, &Owner::id) > 0; });
}

/// Sorted, and ending in the limit.
std::vector<int> randomIdsOf(const Scene& scene)
{
    std::vector<int> ids{coordinateLimit};
    const auto note = [&](const auto& owner) {
        if (owner.id >= firstRandomId)
            ids.push_back(owner.id);
    };
    for (const Layer& layer : scene.layers) {
        note(layer);
        layer.props.forEach(note);
    }
    for (const Prefab& prefab : *scene.prefabs) {
        note(prefab);
        std::ranges::for_each(prefab.props, note);
    }
    std::ranges::for_each(*scene.groups, note);
    std::ranges::for_each(*scene.regions, note);
    std::ranges::sort(ids);
    return ids;
}

/// FNV-1a of the name without its folder, which is the same on every machine.
std::uint32_t hashOfFileName(std::string_view path)
{
    std::uint32_t hash = 2'166'136'261U;
    for (const char c : path.substr(path.rfind('/') + 1))
        hash = (hash ^ static_cast<unsigned char>(c)) * 16'777'619U;
    return hash;
}

} // namespace

IdRun randomIdRun(const Scene& scene, std::uint32_t seed)
{
    constexpr int ampleRoom = 2'000'000;
    constexpr int tries = 200;
    const std::vector<int> ids = randomIdsOf(scene);
    std::mt19937 random(seed);
    IdRun best;
    for (int i = 0, bestRoom = -1; i < tries && bestRoom < ampleRoom; ++i) {
        const int start = firstRandomId + static_cast<int>(random() % (coordinateLimit - firstRandomId));
        // A run that stays in its band stays in one place of the file.
        const int end = std::min(*std::ranges::lower_bound(ids, start), (bandOfId(start) + 1) * firstRandomId);
        if (end - start > bestRoom) {
            bestRoom = end - start;
            best.next = start;
        }
    }
    return best;
}

int upcomingPropId(const Scene& scene)
{
    return scene.idRun.next != 0 ? scene.idRun.next
                                 : firstFreeId(scene.nextPropId, [&](int id) { return scene.prop(id) != nullptr; });
}

int takePropId(Scene& scene)
{
    const int id = upcomingPropId(scene);
    (scene.idRun.next != 0 ? scene.idRun.next : scene.nextPropId) = id + 1;
    return id;
}

int takeLayerId(Scene& scene)
{
    if (scene.idRun.next != 0)
        return scene.idRun.next++;
    scene.nextLayerId = firstFreeId(scene.nextLayerId, [&](int id) { return scene.layer(id) != nullptr; });
    return scene.nextLayerId++;
}

int takeGroupId(Scene& scene)
{
    return takeIdAmong(*scene.groups, scene.idRun);
}

int takeRegionId(Scene& scene)
{
    return takeIdAmong(*scene.regions, scene.idRun);
}

int takePrefabId(Scene& scene)
{
    return takeIdAmong(*scene.prefabs, scene.idRun);
}

int freeTilesetId(const Scene& scene, const Tileset& tileset)
{
    constexpr int randomIds = TileRef::maxTilesetId + 1 - firstRandomTilesetId;
    const int run = scene.idRun.next;
    if (run != 0 && !tileset.sourcePath.empty()) {
        const int id = firstRandomTilesetId + static_cast<int>(hashOfFileName(tileset.sourcePath) % randomIds);
        if (!scene.tileset(id))
            return id;
    }
    for (int step = 0; run != 0 && step < randomIds; ++step) {
        const int id = firstRandomTilesetId + (run + step) % randomIds;
        if (bandOfTilesetId(id) == bandOfId(run) && !scene.tileset(id))
            return id;
    }
    int id = 1;
    while (scene.tileset(id))
        ++id;
    return id <= TileRef::maxTilesetId ? id : 0;
}

} // namespace terrace
