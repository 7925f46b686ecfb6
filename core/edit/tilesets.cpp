#include "edit/tilesets.h"

#include "draw/placement.h"
#include "edit/groups.h"
#include "model/ids.h"
#include "model/sheet_resize.h"

#include <set>

namespace terrace {
namespace {

using UseTest = std::function<bool(TileRef)>;

UseTest isOfTileset(int tilesetId)
{
    return [=](TileRef tile) { return tile.tilesetId() == tilesetId; };
}

UseTest isOneOf(int tilesetId, std::span<const int> tileIds)
{
    return [tilesetId, ids = std::set(tileIds.begin(), tileIds.end())](TileRef tile) {
        return tile.tilesetId() == tilesetId && ids.contains(tile.tileId());
    };
}

std::size_t countUsesOf(const Scene& scene, const UseTest& isUse)
{
    std::size_t uses = 0;
    for (const Layer& layer : scene.layers) {
        layer.tiles.forEach([&](Cell, TileRef tile) { uses += isUse(tile) ? 1 : 0; });
        layer.props.forEach([&](const Prop& prop) { uses += isUse(prop.tile) ? 1 : 0; });
    }
    return uses;
}

void removeUses(Scene& scene, const UseTest& isUse)
{
    std::vector<std::string> lostTemplates;
    for (const PropTemplate& source : *scene.templates) {
        if (isUse(source.prop.tile))
            lostTemplates.push_back(source.path);
    }
    std::erase_if(scene.templates.edit(), [&](const PropTemplate& source) { return isUse(source.prop.tile); });

    for (Layer& layer : scene.layers) {
        const Layer before = layer;
        before.tiles.forEach([&](Cell cell, TileRef tile) {
            if (isUse(tile))
                layer.tiles.set(cell, {});
        });
        before.props.forEach([&](const Prop& prop) {
            if (isUse(prop.tile))
                layer.props.remove(prop.id);
            else if (std::ranges::count(lostTemplates, prop.templatePath) > 0)
                layer.props.edit(prop.id)->templatePath.clear();
        });
    }
    editStoredTiles(scene, [&](TileRef tile) { return isUse(tile) ? TileRef() : tile; });
    dropEmptyGroups(scene);
}

} // namespace

int addTileset(Scene& scene, Tileset tileset)
{
    const int id = freeTilesetId(scene, tileset);
    if (id == 0)
        return 0;
    tileset.id = id;
    scene.tilesets.emplace_back(std::move(tileset));
    return id;
}

bool addPicture(Tileset& tileset, Tile tile)
{
    const int id = tileset.idLimit();
    if (id > TileRef::maxTileId)
        return false;
    tileset.tiles[id] = std::move(tile);
    tileset.tileWidth = std::max(tileset.tileWidth, statedSize(tileset, id).x);
    tileset.tileHeight = std::max(tileset.tileHeight, statedSize(tileset, id).y);
    return true;
}

std::vector<int> addPictures(Tileset& tileset, const Tileset& pictures)
{
    std::vector<int> added;
    for (const auto& picture : pictures.tiles) {
        const Tile& tile = picture.second;
        const auto isSame = [&](const auto& own) {
            const ImageRef& image = own.second.image;
            return image.path == tile.image.path && own.second.part == tile.part
                && image.embedded == tile.image.embedded;
        };
        if (std::ranges::none_of(tileset.tiles, isSame) && addPicture(tileset, tile))
            added.push_back(tileset.idLimit() - 1);
    }
    return added;
}

void removePictures(Scene& scene, int tilesetId, std::span<const int> tileIds)
{
    Tileset* tileset = scene.editTileset(tilesetId);
    if (!tileset || tileset->isSheet())
        return;
    const std::set<int> gone(tileIds.begin(), tileIds.end());
    const auto isGone = [&](const auto& entry) { return gone.contains(entry.first); };
    std::erase_if(tileset->tiles, isGone);
    std::erase_if(tileset->order, [&](int id) { return gone.contains(id); });
    for (auto& [id, tile] : tileset->tiles)
        std::erase_if(tile.animation, [&](const AnimationFrame& frame) { return gone.contains(frame.tileId); });
    for (TerrainSet& set : tileset->terrainSets) {
        std::erase_if(set.marks, isGone);
        set.tileId = gone.contains(set.tileId) ? -1 : set.tileId;
        for (Terrain& terrain : set.terrains) {
            terrain.tileId = gone.contains(terrain.tileId) ? -1 : terrain.tileId;
            std::erase_if(terrain.wholeTileIds, [&](int id) { return gone.contains(id); });
        }
    }
    removeUses(scene, isOneOf(tilesetId, tileIds));
}

std::size_t countUses(const Scene& scene, int tilesetId)
{
    return countUsesOf(scene, isOfTileset(tilesetId));
}

std::size_t countUses(const Scene& scene, int tilesetId, std::span<const int> tileIds)
{
    return countUsesOf(scene, isOneOf(tilesetId, tileIds));
}

void removeTileset(Scene& scene, int tilesetId)
{
    if (std::erase_if(scene.tilesets, [&](const Shared<Tileset>& tileset) { return tileset->id == tilesetId; }) > 0)
        removeUses(scene, isOfTileset(tilesetId));
}

void replaceTileset(Scene& scene, int tilesetId, Tileset tileset)
{
    Tileset* old = scene.editTileset(tilesetId);
    if (!old)
        return;
    const SheetResize resize{old->columns, {tileset.columns, tileset.tileCount / std::max(1, tileset.columns)}};
    *old = std::move(tileset);
    old->id = tilesetId;
    if (old->isSheet() && resize.changesIds())
        renumberUses(scene, tilesetId, resize);
}

void recutSheet(Tileset& tileset)
{
    const Point layout = tileset.sheetLayout(tileset.sheet.size);
    tileset.columns = layout.x;
    tileset.tileCount =
        static_cast<int>(std::min<std::int64_t>(std::int64_t{layout.x} * layout.y, TileRef::maxTileId + 1));
}

std::string movedAlong(const std::string& other, const std::string& from, const std::string& to)
{
    const auto parentOf = [](std::string_view path) { return path.substr(0, path.rfind('/', path.size() - 2) + 1); };
    std::string_view oldFolder = parentOf(from);
    std::string_view newFolder = parentOf(to);
    // Climb for as long as both folders have the same name: their parent moved as a whole.
    while (!other.starts_with(oldFolder)) {
        const std::string_view oldParent = parentOf(oldFolder);
        const std::string_view newParent = parentOf(newFolder);
        if (oldParent.size() < 2 || oldFolder.substr(oldParent.size()) != newFolder.substr(newParent.size()))
            return {};
        oldFolder = oldParent;
        newFolder = newParent;
    }
    return std::string(newFolder) + other.substr(oldFolder.size());
}

void relocatePicture(Scene& scene, const ArtLibrary& art, const std::string& from, const std::string& to)
{
    const auto relocate = [&](ImageRef& image) {
        if (image.path.empty() || (image.path != from && art.image(image)))
            return false;
        ImageRef moved = image;
        moved.path = image.path == from ? to : movedAlong(image.path, from, to);
        const PicturePtr picture = art.image(moved);
        if (picture) {
            image = moved;
            image.size = picture->size();
        }
        return picture != nullptr;
    };
    for (Layer& layer : scene.layers)
        relocate(layer.image);
    for (Character& character : scene.characters.edit()) {
        relocate(character.sheet);
        std::ranges::for_each(character.frames, relocate);
    }
    for (const Shared<Tileset>& before : std::vector(scene.tilesets)) {
        Tileset tileset = *before;
        const bool sheetFound = relocate(tileset.sheet);
        for (auto& [id, tile] : tileset.tiles)
            relocate(tile.image);
        if (tileset != *before)
            *scene.editTileset(tileset.id) = tileset;
        if (sheetFound)
            resizeSheet(scene, tileset.id, tileset.sheet.size);
    }
}

std::function<TileRef(TileRef)> tileCarrier(const Scene& from, Scene& to)
{
    const auto idThere = [&to](const Tileset& source) {
        if (const Tileset* same = to.tileset(source.id);
            same && same->name == source.name && same->sheet == source.sheet && same->tiles == source.tiles)
            return source.id;
        const auto samePicture = [](const auto& a, const auto& b) {
            return a.first == b.first && a.second.image == b.second.image;
        };
        for (const Shared<Tileset>& own : to.tilesets) {
            const bool sameArt = source.isSheet() ? own->sheet == source.sheet && own->frameOf(1) == source.frameOf(1)
                                                  : std::ranges::equal(own->tiles, source.tiles, samePicture);
            if (sameArt && own->name == source.name && own->sourcePath == source.sourcePath)
                return own->id;
        }
        return addTileset(to, source);
    };
    return [&from, idThere, ids = std::map<int, int>()](TileRef tile) mutable {
        const Tileset* source = from.tileset(tile.tilesetId());
        if (source && !ids.contains(source->id))
            ids[source->id] = idThere(*source);
        return source && ids[source->id] ? TileRef::of(ids[source->id], tile.tileId(), tile.flags()) : TileRef();
    };
}

} // namespace terrace
