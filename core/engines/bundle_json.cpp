#include "engines/bundle_json.h"

#include "analysis/orders.h"
#include "engines/scene_contents.h"
#include "engines/typed_json.h"
#include "formats/exploration_file.h"
#include "images/png_writer.h"
#include "model/fields.h"
#include "model/job_scope.h"
#include "model/parts_text.h"
#include "model/values.h"
#include "play/explorer.h"

#include <numeric>

namespace terrace {

namespace {

/// There may be millions, so they are spelt out directly. Each has its place in its list where `numbered`.
Json spritesJson(const std::vector<BundleSprite>& sprites, std::span<const int> indices, bool sorted, bool numbered)
{
    constexpr std::size_t usualBytes = 110;
    std::string out = "[";
    out.reserve(indices.size() * usualBytes);
    const auto numbers = [&](const char* key, std::initializer_list<int> values) {
        out.append(",\"").append(key).append(values.size() > 1 ? "\":[" : "\":");
        for (const int value : values) {
            files::appendWhole(out, value);
            out += ',';
        }
        out.pop_back();
        out += values.size() > 1 ? "]" : "";
    };
    for (const int index : indices) {
        stopIfCancelled();
        const BundleSprite& sprite = sprites[index];
        const Rect& frame = sprite.frame.rect;
        out += out.size() > 1 ? ",\n{\"image\":\"atlas" : "\n{\"image\":\"atlas";
        files::appendWhole(out, sprite.frame.page);
        out += ".png\"";
        numbers("frame", {frame.left, frame.top, frame.width(), frame.height()});
        numbers("at", {sprite.at.x, sprite.at.y});
        if (sorted) {
            out += ",\"depth\":" + files::numberText(sprite.depth + 0.0);
            numbers("order", {sprite.order});
        }
        numbers("layer", {sprite.thing.layerId});
        if (!sprite.thing.propId)
            numbers("cell", {sprite.thing.cell.x, sprite.thing.cell.y});
        for (const auto& [key, id] :
             {std::pair("prop", sprite.thing.propId), {"group", sprite.groupId}, {"region", sprite.regionId}}) {
            if (id != 0)
                numbers(key, {id});
        }
        if (sprite.animation >= 0)
            numbers("animation", {sprite.animation});
        if (sprite.cover >= 0)
            numbers("cover", {sprite.cover});
        if (numbered)
            numbers("index", {index});
        out += sprite.opacity < 1 ? ",\"opacity\":" + files::numberText(std::round(sprite.opacity * 1e4) / 1e4) : "";
        out += sprite.translucent ? ",\"translucent\":true}" : "}";
    }
    return Json::verbatim(std::move(out += ']'));
}

std::array<std::pair<const char*, const std::vector<BundleSprite>*>, 3> spriteLists(const Bundle& bundle)
{
    return {{{"ground", &bundle.ground}, {"pieces", &bundle.pieces}, {"overlays", &bundle.overlays}}};
}

JsonObject frameJson(const AtlasFrame& frame)
{
    JsonObject json;
    json.set("image", pageName(frame.page).toStdString()).set("frame", frame.rect);
    return json;
}

Json animationJson(const BundleAnimation& animation)
{
    return jsonList(std::views::iota(0U, static_cast<unsigned>(animation.frames.size())), [&](unsigned i) {
        return frameJson(animation.frames[i]).set("milliseconds", animation.milliseconds[i]).take();
    });
}

Json characterJson(const BundleCharacter& cut)
{
    const Character& character = cut.character;
    const auto directions = std::views::iota(0, character.directions);
    const auto clipJson = [&](const Clip& clip) {
        const auto row = [&](int direction) {
            return jsonList(std::views::iota(clip.first, clip.first + clip.count), [&](int index) {
                const BundleCharacter::Frame& frame = cut.frames.at({direction, index});
                return frameJson(frame.frame).set("offset", frame.offset).take();
            });
        };
        return JsonObject()
            .set("name", clip.name)
            .set("seconds", clip.seconds)
            .set("pause", Vec2(clip.shortestPause, clip.longestPause))
            .set("frames", jsonList(directions, row))
            .take();
    };
    return JsonObject(false)
        .set("name", character.name)
        .set("directions", jsonList(directions, [&](int direction) { return character.degreesOf(direction); }))
        .set("clips", jsonList(character.clips, clipJson))
        .take();
}

Json actorJson(const BundleActor& actor)
{
    const ActorSpec& spec = actor.prop->actor;
    const auto spotJson = [](const Footing& spot) {
        return JsonObject().set("foot", spot.foot).set("elevation", spot.elevation).take();
    };
    return JsonObject()
        .set("shape", actor.prop->id)
        .set("character", actor.character)
        .set("clip", clipOf(spec, actor.patrol))
        .set("degrees", spec.degrees)
        .set("speed", actor.patrol.moves() ? spec.speed : 0)
        .optional("party", spec.role != ActorRole::Extra)
        .optional("loops", actor.patrol.loops())
        .set("route", jsonList(actor.patrol.route(), spotJson))
        .take();
}

Json solidJson(const StandingSolid& each, int cover)
{
    JsonObject json;
    json.set("ground", each.solid.ground)
        .set("footprint", each.solid.footprint)
        .set("bottom", each.solid.bottom)
        .set("top", each.solid.top)
        .optional("walkable", each.walkable)
        .optional("rises", std::string(keyOf(each.solid.rises)))
        .optional("prop", each.thing.propId);
    if (cover >= 0)
        json.set("cover", cover);
    return Json::verbatim(files::writeJson(json.take()));
}

Json doorJson(const Door& door, const Footing& arrival, const ExportPlace& place)
{
    return JsonObject()
        .set("prop", door.propId)
        .set("target", door.target.propId)
        .optional("map", place.nameOfMap(door.target.map))
        .set("points", jsonList(door.outline))
        .set("elevations", Vec2(door.lowest, door.highest))
        .set("arrival", JsonObject().set("foot", arrival.foot).set("elevation", arrival.elevation).take())
        .take();
}

Json coverJson(const BuildingCover& cover)
{
    const auto areaJson = [](const Solid& area) {
        return JsonObject().set("ground", area.ground).set("footprint", area.footprint).take();
    };
    return JsonObject()
        .set("building", cover.building)
        .set("bottom", cover.bottom)
        .set("areas", jsonList(cover.areas, areaJson))
        .take();
}

template <typename Owner>
Json settingsJson(const Fields<Owner>& fields, const Owner& owner)
{
    JsonObject json;
    for (const Field<Owner>& field : fields) {
        const FieldValue value = field.get(owner);
        if (const auto* number = std::get_if<double>(&value))
            json.set(field.key, *number);
        else if (const auto* flag = std::get_if<bool>(&value))
            json.set(field.key, *flag);
        else if (const auto* text = std::get_if<std::string>(&value))
            json.set(field.key, *text);
    }
    return json.take();
}

JsonObject bundleHead(const Bundle& bundle)
{
    const Scene& scene = bundle.scene();
    const auto whole = [](std::int64_t order) { return static_cast<double>(order); };
    JsonObject root(false);
    root.set("format", "terrace-bundle").set("version", 1).set("order", std::string(keyOf(scene.depth.order)));
    addRules(root, bundle);
    root.set("atlases", jsonList(std::views::iota(0, static_cast<int>(bundle.pages.size())), [&](int page) {
                 return JsonObject()
                     .set("image", pageName(page).toStdString())
                     .set("size", bundle.pages[page].size())
                     .take();
             }));
    root.set("orders",
             JsonObject()
                 .set("scale", scene.depth.orderScale)
                 .set("baseDepth", depthOfGround(scene, {0, 0}))
                 .set("baseOrder", scene.depth.baseOrder)
                 .set("low", whole(bundle.limits.low))
                 .set("high", whole(bundle.limits.high))
                 .set("ranked", bundle.ranked)
                 .take());
    root.set("motion", settingsJson(motionFields(), scene.motion));
    root.set("options",
             JsonObject()
                 .set("zIsY", scene.exporting.zIsY)
                 .set("depthBuffer", scene.exporting.depthBuffer)
                 .set("alphaCutoff", scene.depth.alphaCutoff)
                 .take());
    addContents(root, bundle.stage, bundle.place);
    return root;
}

QByteArray fileText(JsonObject& root)
{
    std::string text = files::writeJson(root.take());
    return QByteArray::fromStdString(text += '\n');
}

} // namespace

QString pageName(int page)
{
    return QString("atlas%1.png").arg(page);
}

std::vector<ExportFile> pageFiles(const Bundle& bundle)
{
    std::vector<ExportFile> files;
    for (int page = 0; page < std::ssize(bundle.pages); ++page)
        files.push_back({pageName(page), encodePng(bundle.pages[page])});
    return files;
}

void addRules(JsonObject& root, const Bundle& bundle)
{
    const Scene& scene = bundle.scene();
    root.set("bounds", bundle.bounds).set("grid", gridJson(scene.grid));
    root.optional("class", scene.className)
        .optional("background", scene.background ? toText(*scene.background) : "")
        .set("properties", toProperties(valuesOf(scene)));
    root.set("name", bundle.place.name.toStdString());
    addFields(root, valuesOf(scene), bundle.place);
    addTypes(root, *scene.types, bundle.place);
    root.set("doors",
             jsonList(bundle.doors, [&](const auto& door) { return doorJson(door.first, door.second, bundle.place); }));
    if (scene.parallaxOrigin != Vec2(0))
        root.set("parallaxOrigin", scene.parallaxOrigin);
    root.set("actorDepth",
             JsonObject()
                 .set("perPixelX", bundle.walker.perPixel.x)
                 .set("perPixelY", bundle.walker.perPixel.y)
                 .set("base", bundle.walker.base)
                 .take());
    root.set("walk",
             JsonObject()
                 .set("speed", scene.walk.speed)
                 .set("stepHeight", scene.walk.stepHeight)
                 .set("height", scene.depth.walkerHeight)
                 .set("clearance", Walkways::clearance)
                 .take());
    JsonObject player;
    player.set("foot", bundle.start.foot).set("elevation", bundle.start.elevation);
    root.set("player", (bundle.player >= 0 ? player.set("character", bundle.player) : player).take());
    root.set("characters", jsonList(bundle.characters, characterJson))
        .set("animations", jsonList(bundle.animations, animationJson));
    root.set("actors", jsonList(bundle.actors, actorJson))
        .set("sight", settingsJson(sightFields(), scene.sight))
        .set("explored", masksJson(masksOf(scene.explored)));
    Json solids = jsonList(
        bundle.solids, [&](const StandingSolid& each) { return solidJson(each, bundle.covers.coverOf(each.thing)); });
    solids.oneLine = false;
    root.set("solids", std::move(solids))
        .set("covers", jsonList(bundle.covers.list(), coverJson))
        .set("coverFade", JsonObject().set("opacity", Covers::fadedOpacity).set("seconds", Covers::fadeSeconds).take());
}

void addCells(JsonObject& root, const Bundle& bundle)
{
    CellChunks cells = cellChunks(bundle.stage, bundle.place);
    root.set("tiles", std::move(cells.tiles)).set("cells", jsonList(cells.chunks | std::views::values));
}

QByteArray bundleText(const Bundle& bundle)
{
    JsonObject root = bundleHead(bundle);
    addCells(root, bundle);
    for (const auto& [key, sprites] : spriteLists(bundle)) {
        std::vector<int> all(sprites->size());
        std::iota(all.begin(), all.end(), 0);
        root.set(key, spritesJson(*sprites, all, sprites == &bundle.pieces, false));
    }
    return fileText(root);
}

std::vector<ExportFile> chunkedFiles(const Bundle& bundle)
{
    struct Members {
        std::array<std::vector<int>, 3> sprites;
        Rect bounds;
    };
    const auto lists = spriteLists(bundle);
    CellChunks cells = cellChunks(bundle.stage, bundle.place);
    std::map<Cell, Members> chunks;
    for (const auto& [key, json] : cells.chunks)
        chunks[key].bounds = bundle.scene().grid.pixelsOf(cellsOfChunk(key));
    for (std::size_t list = 0; list < lists.size(); ++list) {
        for (int index = 0; const BundleSprite& sprite : *lists[list].second) {
            const bool isTile = bundle.scene().layer(sprite.thing.layerId)->kind == LayerKind::Tiles;
            const Vec2 foot =
                sprite.thing.propId ? bundle.stage.prop(sprite.thing.propId).foot() : sprite.rect().centre();
            Members& members = chunks[chunkOf(isTile ? sprite.thing.cell : bundle.scene().grid.cellAt(foot))];
            members.sprites[list].push_back(index++);
            members.bounds = members.bounds.united(sprite.rect());
        }
    }

    std::vector<ExportFile> files;
    Json listed = Json::array();
    for (const auto& [key, members] : chunks) {
        const QString name = chunkName(key);
        JsonObject chunk(false);
        chunk.set("cells", jsonList(cells.chunks.contains(key) ? std::vector{cells.chunks[key]} : std::vector<Json>()));
        for (std::size_t list = 0; list < lists.size(); ++list)
            chunk.set(
                lists[list].first,
                spritesJson(*lists[list].second, members.sprites[list], lists[list].second == &bundle.pieces, true));
        files.push_back({"chunks/" + name + ".json", fileText(chunk)});
        listed.items.push_back(JsonObject()
                                   .set("name", name.toStdString())
                                   .set("file", files.back().name.toStdString())
                                   .set("chunk", Point(key.x, key.y))
                                   .set("bounds", members.bounds)
                                   .take());
    }
    JsonObject root = bundleHead(bundle);
    root.set("tiles", std::move(cells.tiles)).set("chunks", std::move(listed));
    for (const char* key : {"cells", "ground", "pieces", "overlays"})
        root.set(key, Json::array());
    files.push_back({"scene.json", fileText(root)});
    return files;
}

} // namespace terrace
