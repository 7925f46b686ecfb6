#include "draw/placement.h"
#include "edit/layers.h"
#include "edit/props.h"
#include "edit/tilesets.h"
#include "images/art_loader.h"
#include "model/ids.h"
#include "scripting/natives/script_image.h"
#include "scripting/natives/things.h"

#include <QBuffer>
#include <QFileInfo>

namespace terrace {
namespace {

/// A file if there is a path, and else a picture that the map will hold itself.
void setImage(const ThingRef& ref, const QString& path, const QVariant& pixels)
{
    ImageRef image{.path = path.isEmpty() ? "" : QFileInfo(path).absoluteFilePath().toStdString()};
    if (const auto given = pixels.value<ImagePtr>(); given && path.isEmpty()) {
        QBuffer bytes;
        given->save(&bytes, "PNG");
        image.embedded = bytes.data().toStdString();
    }
    if (const PicturePtr picture = image.isSet() ? ref.slot->art->image(image) : nullptr)
        image.size = picture->size();
    if (ref.kind == ThingRef::LayerThing) {
        ref.editLayer().image = image;
    } else if (ref.kind == ThingRef::TileThing) {
        ref.editTile().image = image;
        ref.editTile().part = {};
        Tileset& tileset = ref.editTileset();
        tileset.tileWidth = std::max(tileset.tileWidth, image.size.x);
        tileset.tileHeight = std::max(tileset.tileHeight, image.size.y);
    } else {
        ref.editTileset().sheet = image;
        if (ref.tileset().tileWidth > 0 && ref.tileset().tileHeight > 0)
            recutSheet(ref.editTileset());
    }
}

/// The id under which a scene has that tileset, which it is given if need be.
int adoptTileset(const SlotPtr& slot, const ThingRef& ref, bool takesEqual)
{
    Tileset wanted = ref.tileset();
    for (const Shared<Tileset>& each : slot->scene.tilesets) {
        wanted.id = each->id;
        if (wanted.sourcePath.empty() ? takesEqual && *each == wanted : each->sourcePath == wanted.sourcePath)
            return each->id;
    }
    const int id = addTileset(slot->edit(), std::move(wanted));
    if (id == 0)
        throw ScriptError(ScriptError::tr("The map can hold no more tilesets."));
    return id;
}

QVariantMap tilesetFacts(const ThingRef& ref)
{
    const Tileset& tileset = ref.tileset();
    return {{"fileName", toScript(tileset.sourcePath)},
            {"image", toScript(tileset.sheet.path)},
            {"isSheet", tileset.isSheet()},
            {"imageWidth", tileset.isSheet() ? tileset.sheet.size.x : -1},
            {"imageHeight", tileset.isSheet() ? tileset.sheet.size.y : -1},
            {"colourKey", tileset.sheet.colourKey ? toScript(toText(*tileset.sheet.colourKey)) : QVariant()},
            {"columns", tileset.columns},
            {"nextTileId", tileset.idLimit()},
            {"wangSets", static_cast<int>(tileset.terrainSets.size())}};
}

QVariantMap tileFacts(const ThingRef& ref)
{
    const Tileset& tileset = ref.tileset();
    const Tile& tile = ref.tile();
    QVariantList frames;
    for (const AnimationFrame& frame : tile.animation)
        frames.push_back(QVariantList{frame.tileId, frame.milliseconds});
    const Rect rect = tileset.isSheet() ? tileset.frameOf(ref.inner)
        : tile.part.isEmpty()           ? Rect::at({0, 0}, statedSize(tileset, ref.inner))
                                        : tile.part;
    return {{"image", toScript(tile.image.path)},
            {"rect", toScript(rect)},
            {"frames", frames},
            {"hasShapes", !tile.collision.empty()}};
}

void addTileNatives(Natives& natives)
{
    natives.add("tileFacts", tileFacts);
    natives.add("addTile", [](const ThingRef& ref) {
        if (ref.tileset().isSheet() || !addPicture(ref.editTileset(), {}))
            throw ScriptError(ScriptError::tr("Tiles can be added and removed only in a tileset of loose pictures."));
        return ref.tileset().idLimit() - 1;
    });
    natives.add("removeTiles", [](const ThingRef& ref, const std::vector<int>& ids) {
        if (ref.tileset().isSheet())
            throw ScriptError(ScriptError::tr("Tiles can be added and removed only in a tileset of loose pictures."));
        removePictures(ref.slot->edit(), ref.id, ids);
    });
    natives.add("setFrames", [](const ThingRef& ref, const std::vector<std::vector<int>>& frames) {
        std::vector<AnimationFrame> animation;
        for (const std::vector<int>& frame : frames) {
            checkRange("tileId", frame.at(0), 0, ref.tileset().idLimit() - 1);
            checkRange("duration", frame.at(1), 0, std::numeric_limits<int>::max());
            animation.push_back({frame[0], frame[1]});
        }
        ref.editTile().animation = std::move(animation);
    });
    natives.add("copyOfShapes", [](const ThingRef& ref) {
        SlotPtr copy = scratchSlot();
        const int layerId = addLayer(copy->scene, LayerKind::Props, {});
        for (Prop shape : ref.tile().collision) {
            shape.id = shape.id > 0 && !copy->scene.prop(shape.id) ? shape.id : takePropId(copy->scene);
            countPast(copy->scene.nextPropId, shape.id);
            putProp(copy->scene, layerId, std::move(shape));
        }
        return copy;
    });
    natives.add("setShapes", [](const ThingRef& ref, const QVariant& layer) {
        std::vector<Prop> shapes =
            layer.isNull() ? std::vector<Prop>() : scriptValue<ThingRef>(layer).layer().props.toVector();
        int last = 0;
        for (const Prop& shape : shapes)
            last = std::max(last, isLooseId(shape.id) ? 0 : shape.id);
        for (Prop& shape : shapes)
            shape.id = isLooseId(shape.id) ? ++last : shape.id;
        ref.editTile().collision = std::move(shapes);
    });
}

void addWangNatives(Natives& natives)
{
    natives.add("wangFacts", [](const ThingRef& ref) {
        const TerrainSet& set = ref.terrainSet();
        QStringList names;
        for (const Terrain& terrain : set.terrains)
            names << QString::fromStdString(terrain.name);
        return QVariantMap{{"kind", static_cast<int>(set.kind)}, {"tileId", set.tileId}, {"names", toScript(names)}};
    });
    natives.add("addWangSet", [](const ThingRef& ref, const std::string& name, int kind) {
        checkRange("type", kind, 0, static_cast<int>(TerrainKind::HexEdges));
        ref.editTileset().terrainSets.push_back({name, static_cast<TerrainKind>(kind)});
    });
    natives.add("setTerrainNames", [](const ThingRef& ref, const std::vector<std::string>& names) {
        checkRange("colorCount", static_cast<double>(names.size()), 0, 255);
        TerrainSet& set = ref.editTerrainSet();
        set.terrains.resize(names.size());
        for (std::size_t i = 0; i < names.size(); ++i)
            set.terrains[i].name = names[i];
        for (auto& tile : set.marks)
            std::ranges::replace_if(
                tile.second, [&](std::size_t mark) { return mark > names.size(); }, 0);
    });
    natives.add("marks", [](const ThingRef& ref, int tileId) {
        const auto& all = ref.terrainSet().marks;
        const TerrainMarks marks = all.contains(tileId) ? all.at(tileId) : TerrainMarks{};
        return std::vector<int>(marks.begin(), marks.end());
    });
    natives.add("setMarks", [](const ThingRef& ref, int tileId, const std::vector<int>& given) {
        TerrainMarks marks{};
        checkRange("wangId.length", static_cast<double>(given.size()), marks.size(), marks.size());
        for (std::size_t slot = 0; slot < marks.size(); ++slot) {
            checkRange("wangId", given[slot], 0, static_cast<double>(ref.terrainSet().terrains.size()));
            marks.at(slot) = static_cast<std::uint8_t>(given[slot]);
        }
        ref.editTerrainSet().marks[tileId] = marks;
        if (marks == TerrainMarks{})
            ref.editTerrainSet().marks.erase(tileId);
    });
}

} // namespace

void addTilesetNatives(Natives& natives)
{
    natives.add("tilesetIds", [](const SlotPtr& slot) {
        std::vector<int> ids;
        for (const Shared<Tileset>& tileset : slot->scene.tilesets)
            ids.push_back(tileset->id);
        return ids;
    });
    natives.add("addTileset",
                [](const SlotPtr& slot, const std::string& name) { return addTileset(slot->edit(), {.name = name}); });
    natives.add("adoptTileset", adoptTileset);
    natives.add("removeTileset", [](const ThingRef& ref) { removeTileset(ref.slot->edit(), ref.tileset().id); });
    natives.add("replaceTileset", [](const ThingRef& ref, const ThingRef& other) {
        replaceTileset(ref.slot->edit(), ref.tileset().id, other.tileset());
    });
    natives.add("tilesetFacts", tilesetFacts);
    natives.add("tileIds", [](const ThingRef& ref) {
        const Tileset& tileset = ref.tileset();
        std::vector<int> loose; // With those that have no picture yet.
        for (const auto& tile : tileset.tiles)
            loose.push_back(tile.first);
        return tileset.isSheet() ? tileset.tileIds() : tileset.inPaletteOrder(loose);
    });
    natives.add("setImage", setImage);
    natives.add("imageOf", [](const ThingRef& ref) {
        const PicturePtr picture = ref.kind == ThingRef::LayerThing ? ref.slot->art->image(ref.layer().image)
            : ref.tileset().isSheet()                               ? ref.slot->art->image(ref.tileset().sheet)
                                                                    : ref.slot->art->image(ref.tile().image);
        return std::make_shared<QImage>(picture ? toImage(picture) : QImage());
    });
    addTileNatives(natives);
    addWangNatives(natives);
}

} // namespace terrace
