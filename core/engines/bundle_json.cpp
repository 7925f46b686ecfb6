#include "engines/bundle_json.h"

#include "analysis/orders.h"
#include "engines/bundle_barriers.h"
#include "engines/cell_chunks.h"
#include "engines/scene_contents.h"
#include "engines/typed_json.h"
#include "formats/exploration_file.h"
#include "images/png_writer.h"
#include "model/fields.h"
#include "model/job_scope.h"
#include "model/parts_text.h"
#include "model/values.h"
#include "play/explorer.h"

#include <glm/common.hpp>

namespace terrace {

namespace {

/// There may be millions, so they are spelt out directly. `index` is its place in its list, or -1 to leave that out.
void spellSprite(std::string& out, const Bundle& bundle, const BundleSprite& sprite, bool sorted, std::int64_t index)
{
    const auto numbers = [&](std::string_view key, std::initializer_list<int> values) {
        out.append(",\"").append(key).append(values.size() > 1 ? "\":[" : "\":");
        for (const int value : values) {
            files::appendWhole(out, value);
            out += ',';
        }
        out.pop_back();
        if (values.size() > 1)
            out += ']';
    };
    const Rect& frame = sprite.frame.rect;
    out = "{\"image\":\"atlas";
    files::appendWhole(out, sprite.frame.page);
    out += ".png\"";
    numbers("frame", {frame.left, frame.top, frame.width(), frame.height()});
    if (const SpriteWarp* warp = bundle.warpOf(sprite)) {
        out += ",\"at\":" + files::writeJson(toJson(warp->affine(sprite.at)))
            + ",\"scale\":" + files::writeJson(toJson(warp->scale()))
            + ",\"rotation\":" + files::numberText(std::round(warp->degrees() * 1e4) / 1e4 + 0.0);
    } else {
        numbers("at", {sprite.at.x, sprite.at.y});
    }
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
    if (index >= 0)
        numbers("index", {static_cast<int>(index)});
    if (const auto tie = index >= 0 && sorted ? index
                - (std::ranges::lower_bound(bundle.pieces, sprite.depth, {}, &BundleSprite::depth)
                   - bundle.pieces.begin())
                                              : 0;
        tie > 0)
        numbers("tie", {static_cast<int>(tie)});
    if (sprite.opacity < 1)
        out += ",\"opacity\":" + files::numberText(std::round(sprite.opacity * 1e4) / 1e4);
    out += sprite.translucent ? ",\"translucent\":true}" : "}";
}

/// Calls `visit(number, key, sprites)` for the ground, the pieces and the overlays.
void forEachSpriteList(const Bundle& bundle, const auto& visit)
{
    visit(0, "ground", bundle.ground);
    visit(1, "pieces", bundle.pieces);
    visit(2, "overlays", bundle.overlays);
}

/// The members of one chunk, as places in those lists.
struct ChunkSprites {
    std::array<std::vector<std::uint32_t>, 3> places;
    Rect bounds;
};

/// With no `chunk`, all of them.
void addSprites(JsonStream& root, const Bundle& bundle, const ChunkSprites* chunk)
{
    forEachSpriteList(bundle, [&](int list, const char* key, const auto& sprites) {
        root.list(key, [&](const JsonStream::AddItem& add) {
            std::string text;
            for (std::size_t i = 0; i < (chunk ? chunk->places[list].size() : sprites.size()); ++i) {
                const std::size_t place = chunk ? chunk->places[list][i] : i;
                spellSprite(text, bundle, sprites[place], list == 1, chunk ? static_cast<std::int64_t>(place) : -1);
                add(text);
            }
        });
    });
}

void addBarriers(JsonStream& root, const BundleBarriers& barriers, const std::set<Cell>& chunks)
{
    static constexpr std::array sources{"cells", "solid", "edge", "tile", "shape"};
    root.list("barriers", [&](const JsonStream::AddItem& add) {
        for (const Cell key : chunks) {
            for (const Barrier& barrier : barriers.of(key)) {
                const auto pointJson = [](Vec2 point) { return glm::round(point * 100.0) / 100.0; };
                add(files::writeJson(JsonObject()
                                         .set("points", jsonList(barrier.points, pointJson))
                                         .set("storeys", static_cast<int>(barrier.storeys))
                                         .set("source", sources.at(static_cast<std::size_t>(barrier.source)))
                                         .optional("prop", barrier.propId)
                                         .take()));
            }
        }
    });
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

/// What a unit has of its own.
JsonObject unitJson(const ActorSpec& spec)
{
    JsonObject json;
    if (spec.sightRadius)
        json.set("sightRadius", *spec.sightRadius);
    if (spec.movement)
        json.set("movement", *spec.movement);
    return json;
}

Json actorJson(const BundleActor& actor)
{
    const ActorSpec& spec = actor.prop->actor;
    const auto spotJson = [](const Footing& spot) {
        return JsonObject().set("foot", spot.foot).set("elevation", spot.elevation).take();
    };
    return unitJson(spec)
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

void addHead(JsonStream& root, const Bundle& bundle, const BundleBarriers& barriers)
{
    const Scene& scene = bundle.scene();
    const auto whole = [](std::int64_t order) { return static_cast<double>(order); };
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
                 .optional("tiltShift", scene.exporting.tiltShift)
                 .take());
    root.set("storeys", jsonList(barriers.plan().floors().levels()));
    addContents(root, bundle.stage, bundle.place);
}

void addSolids(JsonStream& root, const Bundle& bundle)
{
    root.list("solids", bundle.solids, [&](const StandingSolid& each) { return solidJson(bundle, each); });
}

void writeChunks(const Bundle& bundle, const BundleBarriers& barriers,
                 const std::function<void(const QString&, const FileMaker&)>& take)
{
    const std::set<Cell> withCells = chunksInUse(bundle.scene());
    std::map<Cell, ChunkSprites> chunks;
    for (const Cell key : barriers.chunks())
        chunks[key].bounds = bundle.scene().grid.pixelsOf(cellsOfChunk(key));
    forEachSpriteList(bundle, [&](int list, const char*, const auto& sprites) {
        for (std::uint32_t place = 0; place < sprites.size(); ++place) {
            const BundleSprite& sprite = sprites[place];
            ChunkSprites& chunk = chunks[chunkOfSprite(bundle, sprite)];
            chunk.places[list].push_back(place);
            chunk.bounds = chunk.bounds.united(bundle.boundsOf(sprite));
        }
    });

    CellChunks cells(bundle.stage, bundle.place);
    const auto fileOf = [](Cell key) { return "chunks/" + chunkName(key) + ".json"; };
    for (const auto& entry : chunks) {
        take(fileOf(entry.first), [&](const ByteSink& write) {
            JsonStream root(write);
            root.list("cells", withCells.contains(entry.first) ? std::vector{entry.first} : std::vector<Cell>(),
                      [&](Cell key) { return cells.chunkJson(key); });
            addSprites(root, bundle, &entry.second);
            addBarriers(root, barriers, {entry.first});
            root.finish();
        });
    }
    take("scene.json", [&](const ByteSink& write) {
        JsonStream root(write);
        addHead(root, bundle, barriers);
        addSolids(root, bundle);
        root.set("tiles", cells.tiles()).list("chunks", chunks, [&](const auto& entry) {
            return JsonObject()
                .set("name", chunkName(entry.first).toStdString())
                .set("file", fileOf(entry.first).toStdString())
                .set("chunk", Point(entry.first.x, entry.first.y))
                .set("bounds", entry.second.bounds)
                .take();
        });
        for (const char* key : {"cells", "ground", "pieces", "overlays", "barriers"})
            root.set(key, Json::array());
        root.finish();
    });
}

} // namespace

QString pageName(int page)
{
    return QString("atlas%1.png").arg(page);
}

void writePages(const Bundle& bundle, ExportSink& sink, const QString& folder)
{
    for (int page = 0; page < std::ssize(bundle.pages); ++page)
        sink.add(folder + pageName(page), encodePng(bundle.pages[page]));
}

Json solidJson(const Bundle& bundle, const StandingSolid& each)
{
    JsonObject json;
    json.set("ground", each.solid.ground)
        .set("footprint", each.solid.footprint)
        .set("bottom", each.solid.bottom)
        .set("top", each.solid.top)
        .optional("walkable", each.walkable)
        .optional("rises", std::string(keyOf(each.solid.rises)))
        .optional("prop", each.thing.propId);
    if (const int cover = bundle.covers.coverOf(each.thing); cover >= 0)
        json.set("cover", cover);
    return json.take();
}

void addRules(JsonStream& root, const Bundle& bundle)
{
    const Scene& scene = bundle.scene();
    root.set("bounds", bundle.bounds).set("grid", gridJson(scene.grid));
    root.optional("class", scene.className)
        .optional("background", scene.background ? toText(*scene.background) : "")
        .set("properties", toProperties(valuesOf(scene)));
    root.set("name", bundle.place.name.toStdString())
        .set("mapsAt", bundle.place.hasOwnFolder ? bundle.place.up().toStdString() : "../");
    JsonObject typed;
    addFields(typed, valuesOf(scene), bundle.place);
    addTypes(typed, *scene.types, bundle.place);
    const Json members = typed.take();
    for (const Json& member : members.items)
        root.set(member.key, member);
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
                 .set("movement", scene.walk.movement)
                 .take());
    root.set("terrains", terrainsJson(scene));
    JsonObject player;
    const std::vector<Stage::PlacedProp> actors = actorsOf(bundle.stage);
    const auto specOf = [](const Stage::PlacedProp& actor) { return actor.entry->prop->actor; };
    if (const auto found =
            std::ranges::find_if(actors, [&](const auto& actor) { return specOf(actor).role == ActorRole::Player; });
        found != actors.end())
        player = unitJson(specOf(*found));
    player.set("foot", bundle.start.foot).set("elevation", bundle.start.elevation);
    root.set("player", (bundle.player >= 0 ? player.set("character", bundle.player) : player).take());
    root.set("characters", jsonList(bundle.characters, characterJson))
        .set("animations", jsonList(bundle.animations, animationJson));
    root.set("actors", jsonList(bundle.actors, actorJson))
        .set("sight", settingsJson(sightFields(), scene.sight))
        .set("explored", masksJson(masksOf(scene.explored)));
    root.set("covers", jsonList(bundle.covers.list(), coverJson))
        .set("coverFade", JsonObject().set("opacity", Covers::fadedOpacity).set("seconds", Covers::fadeSeconds).take());
}

void addSolidsAndCells(JsonStream& root, const Bundle& bundle)
{
    addSolids(root, bundle);
    CellChunks cells(bundle.stage, bundle.place);
    root.list("cells", chunksInUse(bundle.scene()), [&](Cell key) { return cells.chunkJson(key); });
    root.set("tiles", cells.tiles());
}

Cell chunkOfSprite(const Bundle& bundle, const BundleSprite& sprite)
{
    if (sprite.thing.propId != 0)
        return chunkOfProp(bundle.stage, sprite.thing.propId);
    return chunkOf(sprite.tile ? sprite.thing.cell : bundle.scene().grid.cellAt(sprite.rect().centre()));
}

void writeBundle(const Bundle& bundle, const std::function<void(const QString&, const FileMaker&)>& take)
{
    const BundleBarriers barriers(bundle);
    if (bundle.scene().exporting.chunks)
        return writeChunks(bundle, barriers, take);
    take("scene.json", [&](const ByteSink& write) {
        JsonStream root(write);
        addHead(root, bundle, barriers);
        addSolidsAndCells(root, bundle);
        addBarriers(root, barriers, barriers.chunks());
        addSprites(root, bundle, nullptr);
        root.finish();
    });
}

} // namespace terrace
