#include "edit/shared_changes.h"

#include "edit/types.h"
#include "model/inherited.h"
#include "model/sheet_resize.h"

namespace terrace {
namespace {

/// `theirs`, but for those of the members that `ours` has changed since `base`.
template <typename Whole, typename... Parts>
Whole keepingOurs(const Whole& base, const Whole& ours, Whole theirs, Parts Whole::*... members)
{
    if (theirs == base)
        return ours;
    ((theirs.*members = ours.*members != base.*members ? ours.*members : theirs.*members), ...);
    return theirs;
}

template <typename Value>
Value merged(const Value& base, const Value& ours, const Value& theirs)
{
    return ours != base ? ours : theirs;
}
Tile merged(const Tile& base, const Tile& ours, const Tile& theirs);
ThingType merged(const ThingType& base, const ThingType& ours, const ThingType& theirs);

/// In their order, with what only we have added at the end.
template <typename Named>
std::vector<Named> mergedByName(const std::vector<Named>& base, const std::vector<Named>& ours,
                                const std::vector<Named>& theirs)
{
    if (ours == base || theirs == base)
        return ours == base ? theirs : ours;
    const auto twin = [](const std::vector<Named>& all, const Named& one) {
        const auto found = std::ranges::find(all, one.name, &Named::name);
        return found != all.end() ? &*found : nullptr;
    };
    std::vector<Named> result;
    for (const Named& their : theirs) {
        const Named* old = twin(base, their);
        const Named* our = twin(ours, their);
        if (our && old)
            result.push_back(merged(*old, *our, their));
        else if (!old || *old != their)
            result.push_back(their);
    }
    for (const Named& our : ours) {
        if (const Named* old = twin(base, our); !twin(theirs, our) && (!old || *old != our))
            result.push_back(our);
    }
    return result;
}

Tile merged(const Tile& base, const Tile& ours, const Tile& theirs)
{
    Tile tile = keepingOurs(base, ours, theirs, &Tile::className, &Tile::image, &Tile::part, &Tile::cellCentreX,
                            &Tile::cellCentreY, &Tile::probability, &Tile::solid, &Tile::walkable, &Tile::blocked,
                            &Tile::groundHeight, &Tile::obstacleHeight, &Tile::animation, &Tile::collision);
    tile.properties = mergedByName(base.properties, ours.properties, theirs.properties);
    return tile;
}

ThingType merged(const ThingType& base, const ThingType& ours, const ThingType& theirs)
{
    ThingType type = keepingOurs(base, ours, theirs, &ThingType::colour, &ThingType::picture, &ThingType::icon,
                                 &ThingType::isArea, &ThingType::isPlaceable, &ThingType::onlyOne);
    type.fields = mergedByName(base.fields, ours.fields, theirs.fields);
    return type;
}

Tileset merged(const Tileset& base, const Tileset& ours, const Tileset& theirs)
{
    if (ours == base)
        return theirs;
    Tileset set =
        keepingOurs(base, ours, theirs, &Tileset::name, &Tileset::className, &Tileset::sheet, &Tileset::tileWidth,
                    &Tileset::tileHeight, &Tileset::margin, &Tileset::spacing, &Tileset::columns, &Tileset::tileCount,
                    &Tileset::offset, &Tileset::alignment, &Tileset::placement, &Tileset::fitsCell,
                    &Tileset::keepsAspect, &Tileset::isometricShapes, &Tileset::shapeCell, &Tileset::order);
    set.terrainSets = mergedByName(base.terrainSets, ours.terrainSets, theirs.terrainSets);
    set.properties = mergedByName(base.properties, ours.properties, theirs.properties);
    set.tiles.clear();
    for (const Tileset* side : {&ours, &theirs}) {
        for (const auto& [id, listed] : side->tiles) {
            // A sheet needn't list a tile that says nothing, and a loose picture that was removed is none.
            Tile tile = merged(base.tile(id), ours.tile(id), theirs.tile(id));
            if (set.isSheet() ? tile != Tile() : tile.image.isSet())
                set.tiles[id] = std::move(tile);
        }
    }
    return set;
}

} // namespace

Tileset asInFile(Tileset tileset)
{
    tileset.id = 0;
    return withoutInherited(std::move(tileset));
}

TypeBook asInFile(TypeBook book)
{
    std::erase_if(book.types, std::mem_fn(&ThingType::fromScene));
    std::erase_if(book.enums, std::mem_fn(&EnumType::fromScene));
    return book;
}

const Tileset* tilesetFrom(const Scene& scene, const std::string& path)
{
    const auto found = std::ranges::find(scene.tilesets, path, [](const auto& each) { return each->sourcePath; });
    return found != scene.tilesets.end() && !path.empty() ? &**found : nullptr;
}

void followTilesetChange(Scene& scene, const Tileset& before, const Tileset& after)
{
    const Tileset* held = tilesetFrom(scene, after.sourcePath);
    if (!held)
        return;
    const int id = held->id;
    Tileset base = before;
    if (!held->missing && held->isSheet() && before.sheet.size != after.sheet.size
        && before.sheet.path == after.sheet.path) {
        resizeSheet(scene, id, after.sheet.size);
        resizeSheet(base, after.sheet.size);
    }
    const Tileset ours = asInFile(*scene.tileset(id));
    Tileset result = ours.missing ? after : merged(base, ours, after);
    result.id = id;
    inheritSettings(*scene.types, result);
    if (result != *scene.tileset(id))
        *scene.editTileset(id) = std::move(result);
}

void followTypesChange(Scene& scene, const TypeBook& before, const TypeBook& after, std::span<const TypeRename> renames)
{
    if (scene.types->sourcePath != after.sourcePath)
        return;
    TypeBook base = before;
    for (const TypeRename& rename : renames) {
        applyRename(scene, rename);
        renameInBook(base, rename);
    }
    TypeBook book = *scene.types;
    book.types = mergedByName(base.types, book.types, after.types);
    book.enums = mergedByName(base.enums, book.enums, after.enums);
    if (book != *scene.types)
        applyTypes(scene, std::move(book));
}

std::vector<TypeRename> reversed(std::vector<TypeRename> renames)
{
    std::ranges::reverse(renames);
    for (TypeRename& rename : renames)
        std::swap(rename.from, rename.to);
    return renames;
}

void joinTypes(Scene& scene, TypeBook book)
{
    keepShadowedFields(scene, book);
    TypeBook own = *scene.types;
    for (ThingType& type : own.types)
        type.fromScene = true;
    for (EnumType& type : own.enums)
        type.fromScene = true;
    mergeTypes(book, own);
    applyTypes(scene, std::move(book));
}

} // namespace terrace
