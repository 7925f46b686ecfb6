#include "edit/types.h"

#include "draw/placement.h"
#include "edit/props.h"
#include "edit/tilesets.h"
#include "model/fields.h"
#include "model/inherited.h"
#include "model/sheet_resize.h"
#include "model/values.h"

#include <unordered_set>

namespace terrace {
namespace {

bool isInProgram(const std::string& path)
{
    return path.starts_with(":/");
}

/// Art that comes with the program is copied beside a scene when that is saved, and keeps only its name.
bool isSameArt(const ImageRef& a, const ImageRef& b)
{
    const auto nameOf = [](const std::string& path) { return path.substr(path.rfind('/') + 1); };
    const bool wasCopied = isInProgram(a.path) != isInProgram(b.path) && a.size == b.size;
    return a.isSet() && a.embedded == b.embedded
        && (a.path == b.path || (wasCopied && nameOf(a.path) == nameOf(b.path)));
}

/// The picture's tile in `tileset`; -1 if that doesn't have it.
int tileIdIn(const Tileset& tileset, const TypePicture& picture)
{
    const Tileset& source = *picture.tileset;
    const SheetResize resize{source.columns, {tileset.columns, tileset.tileCount / std::max(1, tileset.columns)}};
    const int renumbered = tileset.isSheet() && source.isSheet() ? resize.newId(picture.tileId) : picture.tileId;
    if (!source.sourcePath.empty())
        return tileset.sourcePath == source.sourcePath ? renumbered : -1;
    if (source.isSheet()) {
        const bool sameFrames = tileset.tileWidth == source.tileWidth && tileset.tileHeight == source.tileHeight
            && tileset.margin == source.margin && tileset.spacing == source.spacing;
        return sameFrames && isSameArt(tileset.sheet, source.sheet) ? renumbered : -1;
    }
    const Tile& wanted = source.tile(picture.tileId);
    const auto showsIt = [&](const Tile& tile) {
        return isSameArt(tile.image, wanted.image) && tile.part == wanted.part;
    };
    if (showsIt(tileset.tile(picture.tileId)))
        return picture.tileId;
    const auto found = std::ranges::find_if(tileset.tiles, [&](const auto& each) { return showsIt(each.second); });
    return found != tileset.tiles.end() ? found->first : -1;
}

void inheritForTileset(const TypeBook& book, Shared<Tileset>& tileset)
{
    const auto isTouched = [&](const auto& owner) { return !owner.inherited->empty() || book.type(owner.className); };
    if (!isTouched(*tileset)
        && std::ranges::none_of(tileset->tiles, [&](const auto& tile) { return isTouched(tile.second); }))
        return;
    Tileset changed = *tileset;
    inheritSettings(book, changed);
    if (changed != *tileset)
        tileset = std::move(changed);
}

/// Brings props up to date with the scene's types.
class TypeFollower {
public:
    explicit TypeFollower(Scene& scene)
        : m_scene(scene)
    {
    }

    /// Leaves the props that it doesn't change shared. `before` is the layer as it was, with the same types.
    void follow(PropList& props, const PropList* before, bool onlyChanged)
    {
        std::unordered_set<const PropList::Block*> known;
        for (const auto& block : before&& onlyChanged ? std::span(before->blocks()) : std::span<const Block>())
            known.insert(&*block);
        std::unordered_map<int, Prop> changed;
        for (const Block& block : props.blocks()) {
            for (const Prop& prop : known.contains(&*block) ? std::span<const Prop>() : std::span(block->props)) {
                if (prop.inherited->empty() && !typeOf(m_scene, prop))
                    continue;
                Prop now = prop;
                const Prop* old = before && prop.looksLikeType ? before->find(prop.id) : nullptr;
                const bool gotAnotherTile = old && old->looksLikeType && old->className == prop.className
                    && old->tile.plain() != prop.tile.plain();
                follow(now, gotAnotherTile);
                if (now != prop)
                    changed.emplace(prop.id, std::move(now));
            }
        }
        if (changed.size() == 1)
            *props.edit(changed.begin()->first) = std::move(changed.begin()->second);
        else if (!changed.empty())
            props.editWhere([&](const Prop& prop) { return changed.contains(prop.id); },
                            [&](Prop& prop) { prop = std::move(changed.at(prop.id)); });
    }

    void follow(Prop& prop, bool gotAnotherTile = false)
    {
        const ThingType* type = m_scene.types->type(prop.className);
        const bool isMarker = prop.shape == PropShape::Point && prop.actor.character.empty();
        if (type && (prop.looksLikeType || (isMarker && type->picture))) {
            if (gotAnotherTile && type->picture && findPicture(m_scene, *type->picture) != prop.tile.plain())
                prop.looksLikeType = false;
            else
                showType(prop, *type);
        }
        inheritSettings(m_scene, prop);
    }

private:
    using Block = Shared<PropList::Block>;

    void showType(Prop& prop, const ThingType& type)
    {
        prop.looksLikeType = true;
        if (!type.picture) {
            const PropShape shape = type.isArea ? PropShape::Rectangle : PropShape::Point;
            if (prop.shape == PropShape::Tile || (prop.shape == PropShape::Point) == type.isArea) {
                prop.shape = shape;
                prop.tile = {};
                prop.points.clear();
                prop.size = type.isArea ? cellInPlane(m_scene.grid) : Vec2(0);
            }
            return;
        }
        const auto [known, isNew] = m_pictures.try_emplace(&type);
        if (isNew)
            known->second = carryPicture(m_scene, *type.picture);
        const TileRef tile = known->second;
        if (!tile || tile == prop.tile.plain())
            return;
        // One that was scaled stays so.
        const Vec2 old = sizeOf(prop.tile);
        const bool hasScale = old.x > 0 && old.y > 0 && prop.size != Vec2(0);
        prop.size = sizeOf(tile) * (hasScale ? prop.size / old : Vec2(1));
        prop.tile = tile.withFlags(prop.tile.flags());
        prop.shape = PropShape::Tile;
        prop.points.clear();
    }

    Vec2 sizeOf(TileRef tile) const
    {
        const Tileset* tileset = m_scene.tileset(tile.tilesetId());
        return tileset ? Vec2(statedSize(*tileset, tile.tileId())) : Vec2(0);
    }

    static Vec2 cellInPlane(const Grid& grid)
    {
        return grid.shape == GridShape::Isometric ? Vec2(grid.cellSize().y) : grid.cellSize();
    }

    Scene& m_scene;
    std::map<const ThingType*, TileRef> m_pictures;
};

/// With `before`, which has the same types, only what differs from it.
void settleTypes(Scene& scene, const Scene* before)
{
    inheritSettings(scene);
    const bool sameTilesets = before && before->tilesets == scene.tilesets;
    for (Shared<Tileset>& tileset : scene.tilesets) {
        if (!sameTilesets)
            inheritForTileset(*scene.types, tileset);
    }
    TypeFollower follower(scene);
    for (Layer& layer : scene.layers) {
        inheritSettings(*scene.types, layer);
        const Layer* old = before ? before->layer(layer.id) : nullptr;
        if (!old || !sameTilesets || !old->props.sharesWith(layer.props))
            follower.follow(layer.props, old ? &old->props : nullptr, sameTilesets);
    }
}

} // namespace

void applyTypes(Scene& scene, Shared<TypeBook> book)
{
    scene.types = std::move(book);
    settleTypes(scene, nullptr);
}

void followTypes(Scene& scene, const Scene& before)
{
    if (scene.types != before.types)
        settleTypes(scene, nullptr);
    else if (!scene.types->types.empty())
        settleTypes(scene, &before);
}

std::vector<std::string> keepShadowedFields(Scene& scene, const TypeBook& stronger)
{
    std::vector<std::string> names;
    const Shared<TypeBook> own = scene.types;
    for (const ThingType& type : own->types) {
        const ThingType* other = stronger.type(type.name);
        Properties lost;
        for (const TypeField& field : type.fields) {
            const auto isIt = [&](const FieldInfo& setting) {
                return setting.property && setting.property == field.name;
            };
            if (other && !other->field(field.name) && std::ranges::none_of(propFields(), isIt))
                lost.push_back(defaultOf(*own, field));
        }
        if (lost.empty())
            continue;
        names.push_back(type.name);
        const auto keep = [&](Prop& prop) {
            std::ranges::copy_if(lost, std::back_inserter(prop.properties), [&](const Property& each) {
                return std::ranges::count(prop.properties, each.name, &Property::name) == 0;
            });
        };
        for (Layer& layer : scene.layers)
            layer.props.editWhere([&](const Prop& prop) { return classOf(scene, prop) == type.name; }, keep);
    }
    return names;
}

std::optional<TypePicture> typePictureOf(const Scene& scene, TileRef tile)
{
    const Tileset* source = scene.tileset(tile.tilesetId());
    if (!source)
        return std::nullopt;
    Tileset tileset = withoutInherited(*source);
    tileset.id = 0;
    if (tileset.sourcePath.empty() || isInProgram(tileset.sourcePath)) {
        const std::vector<AnimationFrame>& frames = source->tile(tile.tileId()).animation;
        std::erase_if(tileset.tiles, [&](const auto& each) {
            return each.first != tile.tileId() && std::ranges::count(frames, each.first, &AnimationFrame::tileId) == 0;
        });
        tileset.sourcePath.clear();
        tileset.terrainSets.clear();
        tileset.order.clear();
    }
    return TypePicture{std::move(tileset), tile.tileId()};
}

TileRef findPicture(const Scene& scene, const TypePicture& picture)
{
    TileRef found;
    for (const Shared<Tileset>& tileset : scene.tilesets) {
        const int tileId = tileIdIn(*tileset, picture);
        if (tileId >= 0 && (!found || tileset->name == picture.tileset->name))
            found = TileRef::of(tileset->id, tileId);
        if (tileId >= 0 && tileset->name == picture.tileset->name)
            break;
    }
    return found;
}

TileRef carryPicture(Scene& scene, const TypePicture& picture)
{
    if (const TileRef found = findPicture(scene, picture); found || picture.tileset->missing)
        return found;
    Tileset tileset = *picture.tileset;
    inheritSettings(*scene.types, tileset);
    const int id = addTileset(scene, std::move(tileset));
    return id ? TileRef::of(id, picture.tileId) : TileRef();
}

void giveType(Scene& scene, int propId, const std::string& typeName)
{
    Prop* prop = scene.editProp(propId);
    if (!prop)
        return;
    const ThingType* type = scene.types->type(typeName);
    prop->className = typeName;
    // A shape that was drawn keeps its outline, and a sprite its picture if the type has none.
    prop->looksLikeType = type && ((prop->shape == PropShape::Point && !type->isArea) || (prop->tile && type->picture));
    TypeFollower(scene).follow(*prop);
}

int placeThing(Scene& scene, const Looks& looks, int layerId, const ThingType& type, Vec2 foot, int snapDivisions)
{
    const Layer* layer = scene.layer(layerId);
    if (!layer)
        return 0;
    Prop prop{.className = type.name, .shape = PropShape::Point, .looksLikeType = true};
    TypeFollower(scene).follow(prop);
    if (prop.tile)
        return placeProp(scene, looks, layerId, std::move(prop), foot, snapDivisions);
    foot = snappedFoot(scene.grid, foot - stateOf(scene, *layer).offset, {1, 1}, snapDivisions);
    prop.position = scene.grid.pixelToPlane(foot) - prop.size / 2.0;
    return addProp(scene, layerId, std::move(prop));
}

} // namespace terrace
