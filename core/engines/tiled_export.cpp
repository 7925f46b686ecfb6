#include "draw/shapes.h"
#include "edit/layers.h"
#include "edit/props.h"
#include "edit/tilesets.h"
#include "engines/scene_contents.h"
#include "engines/tile_layout.h"
#include "engines/writers.h"
#include "formats/scene_file.h"
#include "images/png_writer.h"
#include "model/job_scope.h"
#include "model/values.h"

#include <QCoreApplication>
#include <set>

namespace terrace {

namespace {

/// The map is spelt as if it lay here, which makes its paths relative.
const std::string bakedFolder = "/export/";

/// Makes a scene that needs no sorting: flat layers of tiles, and objects in drawing order.
class BakedScene {
public:
    BakedScene(const Bundle& bundle, ExportSink& sink)
        : m_bundle(bundle)
        , m_source(bundle.scene())
        , m_sink(sink)
        , m_scene{.grid = m_source.grid,
                  .className = m_source.className,
                  .background = m_source.background,
                  .parallaxOrigin = m_source.parallaxOrigin,
                  .depth = {.order = Order::Tiled},
                  .nextPropId = m_source.nextPropId,
                  .properties = toProperties(valuesOf(m_source))}
    {
        m_scene.grid.roundsDown = true;
        m_objectsId = addTileset(m_scene, {.name = "pieces", .alignment = Alignment::TopLeft});
        addFlat(bundle.ground, LayerRole::Ground);
        addObjects(bundle.pieces, 0, bundle.pieces.size(), "Pieces", LayerRole::Sorted);
        addFlat(bundle.overlays, LayerRole::Overlay);
        addShapes();
        addColliders();
    }

    QByteArray text() const
    {
        Scene scene = m_scene;
        editPaths(scene, [](std::string& path) {
            if (!path.starts_with(bakedFolder))
                path = bakedFolder + path.substr(path.rfind('/') + 1);
        });
        const ArtLibrary art([this](const ImageRef& image) {
            return m_pictures.contains(image.path) ? m_pictures.at(image.path) : Picture();
        });
        return encodeScene(scene, tmxFormat(), QString::fromStdString(bakedFolder + "scene.tmx"), art);
    }

    bool cellsAgree() const
    {
        const Vec2 size = m_source.grid.cellSize();
        const bool halves =
            m_source.grid.shape == GridShape::Isometric && (std::fmod(size.x, 2) != 0 || std::fmod(size.y, 2) != 0);
        return !halves && m_scene.grid.cellSize() == size && m_scene.grid.step() == m_source.grid.step();
    }

private:
    /// `part` is the tile's picture, measured from the frame's corner.
    int addTile(int tilesetId, const AtlasFrame& frame, int animation, const Rect& part)
    {
        const auto addStill = [&](const AtlasFrame& still) {
            Tileset& tileset = *m_scene.editTileset(tilesetId);
            const int id = static_cast<int>(tileset.tiles.size());
            const std::string name = "art/" + std::to_string(tilesetId) + '-' + std::to_string(id) + ".png";
            const Picture& picture = m_pictures[bakedFolder + name] = m_bundle.pictureOf(still).copy(part);
            m_sink.add(m_bundle.place.down() + QString::fromStdString(name), encodePng(picture));
            tileset.tiles[id].image = {bakedFolder + name, picture.size()};
            tileset.tileWidth = std::max(tileset.tileWidth, picture.width());
            tileset.tileHeight = std::max(tileset.tileHeight, picture.height());
            return id;
        };
        const int id = addStill(frame);
        std::vector<AnimationFrame> frames;
        for (std::size_t i = 0; animation >= 0 && i < m_bundle.animations[animation].frames.size(); ++i)
            frames.push_back({i == 0 ? id : addStill(m_bundle.animations[animation].frames[i]),
                              m_bundle.animations[animation].milliseconds[i]});
        m_scene.editTileset(tilesetId)->tiles[id].animation = frames;
        return id;
    }

    Layer& newLayer(LayerKind kind, const std::string& name, LayerRole role)
    {
        Layer& layer = *m_scene.editLayer(addLayer(m_scene, kind, name));
        layer.role = role;
        layer.keepsPropOrder = kind == LayerKind::Props;
        return layer;
    }

    void addFlat(const FlatSprites& sprites, LayerRole role)
    {
        for (const FlatSprites::Run& run : sprites.runs()) {
            const Layer& source = *m_source.layer(run.layerId);
            const bool hasRoom = m_scene.tilesets.size() < TileRef::maxTilesetId;
            if (const std::optional<TileLayout> layout =
                    cellsAgree() && hasRoom ? tileLayoutOf(m_bundle, sprites, run) : std::nullopt)
                addTiles(*layout, source, role);
            else
                addObjects(sprites, run.begin, run.end, source.name, role);
            m_scene.layers.back().className = source.className;
            m_scene.layers.back().properties = toProperties(valuesOf(m_source, source));
        }
    }

    /// Tiled has one offset for a whole tileset, so the layer's tiles get pictures of one size.
    void addTiles(const TileLayout& layout, const Layer& source, LayerRole role)
    {
        const std::string& name = source.name;
        const Vec2 half = m_source.grid.cellSize() / 2.0;
        const auto inBox = [&](const TileLayout::Tile& tile) {
            return Rect::at(rounded(tile.corner + half), tile.frame.rect.size());
        };
        Rect around;
        for (const TileLayout::Tile& tile : layout.tiles)
            around = around.united(inBox(tile));
        const int tilesetId =
            addTileset(m_scene, {.name = name, .offset = {around.left, around.bottom - roundToInt(2 * half.y)}});
        std::vector<int> ids;
        for (const TileLayout::Tile& tile : layout.tiles)
            ids.push_back(addTile(tilesetId, tile.frame, tile.animation, around.translated(-inBox(tile).topLeft())));
        Layer& layer = newLayer(LayerKind::Tiles, name, role);
        layer.opacity = layout.opacity;
        layer.blend = source.blend;
        layer.parallax = stateOf(m_source, source).parallax;
        layout.cells.forEach(
            [&](Cell cell, std::uint32_t number) { layer.tiles.set(cell, TileRef::of(tilesetId, ids[number - 1])); });
    }

    /// Tiled's objects have no opacity, so it is a layer's, like blend mode and parallax: each change starts another.
    void addObjects(const auto& sprites, std::size_t begin, std::size_t end, const std::string& name, LayerRole role)
    {
        Layer* layer = nullptr;
        for (std::size_t index = begin; index < end; ++index) {
            const BundleSprite& sprite = sprites[index];
            stopIfCancelled();
            const StagedLayer& from = *m_bundle.stage.layer(sprite.thing.layerId);
            if (!layer || layer->opacity != sprite.opacity || layer->blend != from.layer->blend
                || layer->parallax != from.state.parallax) {
                layer = &newLayer(LayerKind::Props, name, role);
                layer->opacity = sprite.opacity;
                layer->blend = from.layer->blend;
                layer->parallax = from.state.parallax;
            }
            const Rect& frame = sprite.frame.rect;
            const auto [tile, isNew] = m_objectTiles.try_emplace(
                {sprite.frame.page, frame.left, frame.top, frame.right, frame.bottom, sprite.animation});
            if (isNew)
                tile->second = addTile(m_objectsId, sprite.frame, sprite.animation, Rect::at({0, 0}, frame.size()));
            Prop object{.id = m_scene.nextPropId++,
                        .tile = TileRef::of(m_objectsId, tile->second),
                        .position = tidyPosition(m_scene.grid.pixelToPlane(sprite.at)),
                        .size = frame.size()};
            if (const SpriteWarp* warp = m_bundle.warpOf(sprite)) {
                object.position = tidyPosition(m_scene.grid.pixelToPlane(warp->affine(sprite.at)));
                object.size *= warp->scale();
                object.rotation = warp->degrees();
            }
            // A prop's first piece stands for it.
            if (const Prop* prop = m_source.prop(sprite.thing.propId); prop && m_named.insert(prop->id).second) {
                object.id = prop->id;
                object.name = prop->name;
                object.className = classOf(m_source, *prop);
                object.properties = toProperties(valuesOf(m_source, *prop));
            }
            layer->props.append(std::move(object));
        }
    }

    void addShapes()
    {
        for (const StagedLayer& staged : m_bundle.stage.layers()) {
            if (!staged.props || !staged.props->hasShapes())
                continue;
            Layer& layer = newLayer(LayerKind::Props, staged.layer->name, LayerRole::Overlay);
            layer.visible = false;
            layer.offset = staged.state.offset;
            layer.parallax = staged.state.parallax;
            layer.className = staged.layer->className;
            layer.properties = toProperties(valuesOf(m_source, *staged.layer));
            staged.layer->props.forEach([&](Prop prop) {
                prop.properties = toProperties(valuesOf(m_source, prop));
                prop.inherited = {};
                prop.looksLikeType = false;
                prop.templatePath.clear();
                prop.groupId = 0;
                if (!prop.tile)
                    layer.props.append(std::move(prop));
            });
        }
    }

    /// Baked pictures are trimmed and cut, so the tiles' shapes become shapes of the map.
    void addColliders()
    {
        const std::vector<Collider> colliders = collidersOf(m_bundle.stage);
        if (colliders.empty())
            return;
        Layer& layer = newLayer(LayerKind::Props, "Collision", LayerRole::Overlay);
        layer.visible = false;
        for (const Collider& collider : colliders) {
            Prop shape{.id = m_scene.nextPropId++,
                       .shape = isClosed(collider.shape) ? PropShape::Polygon : collider.shape,
                       .position = tidyPosition(m_scene.grid.pixelToPlane(collider.points.front()))};
            for (const Vec2 point : collider.shape == PropShape::Point ? std::vector<Vec2>() : collider.points)
                shape.points.push_back(tidyPosition(m_scene.grid.pixelToPlane(point) - shape.position));
            layer.props.append(std::move(shape));
        }
    }

    const Bundle& m_bundle;
    const Scene& m_source;
    ExportSink& m_sink;
    Scene m_scene;
    int m_objectsId = 0;
    std::map<std::string, Picture> m_pictures; ///< By path.
    std::map<std::array<int, 6>, int> m_objectTiles;
    std::set<int> m_named;
};

} // namespace

void writeTiled(const Bundle& bundle, ExportSink& sink, QStringList& warnings)
{
    const BakedScene baked(bundle, sink);
    sink.add(bundle.place.down() + "scene.tmx", baked.text());
    if (!baked.cellsAgree())
        warnings << QCoreApplication::translate("Export",
                                                "Tiled rounds odd tile sizes, so the ground is made of objects");
}

} // namespace terrace
