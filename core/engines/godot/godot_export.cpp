#include "draw/shapes.h"
#include "engines/bundle_json.h"
#include "engines/godot/tile_maps.h"
#include "engines/scene_contents.h"
#include "engines/writers.h"
#include "model/values.h"

#include <QCoreApplication>

namespace terrace {

namespace {

/// Writes the scene alone, in scene pixels.
class GodotScene {
public:
    GodotScene(const Bundle& bundle, int major, QStringList& warnings)
        : m_bundle(bundle)
        , m_scene(bundle.scene())
        , m_text(major)
        , m_warnings(warnings)
    {
        addRoot();
        addFlat("Ground", bundle.ground);
        addPieces();
        addFlat("Overlays", bundle.overlays);
        addPropsAndShapes();
        addColliders();
    }

    QByteArray text() const { return QByteArray::fromStdString(m_text.text()); }

private:
    using Text = GodotSceneText;

    void addRoot()
    {
        JsonObject rules(false);
        addRules(rules, m_bundle);
        addCells(rules, m_bundle);
        rules.set("layers", jsonList(m_scene.layers, [&](const Layer& layer) {
                      return layerJson(m_scene, layer, m_bundle.place);
                  }));
        Text::Values values{{"script", m_text.file("Script", "terrace/scene.gd")}};
        std::string textures;
        for (int page = 0; page < std::ssize(m_bundle.pages); ++page)
            textures += (page > 0 ? ", \"" : "\"") + pageName(page).toStdString() + "\": " + godotTexture(m_text, page);
        if (m_text.isGodot4())
            values.emplace(values.begin(), "texture_filter", "1");
        m_text.node({}, "Scene", "Node2D", values,
                    JsonObject(false)
                        .set("properties", toProperties(valuesOf(m_scene)))
                        .set("textures", Json::verbatim('{' + textures + '}'))
                        .set("terrace", rules.take())
                        .take());
    }

    std::string nameOf(const Thing& thing) const
    {
        const Prop* prop = m_scene.prop(thing.propId);
        if (!prop)
            return m_scene.layer(thing.layerId)->name + ' ' + std::to_string(thing.cell.x) + '_'
                + std::to_string(thing.cell.y);
        for (const std::string& name : {prop->name, prop->className, m_scene.tile(prop->tile).className}) {
            if (!name.empty())
                return name;
        }
        return "Prop " + std::to_string(prop->id);
    }

    /// `origin` is where the node lies, and `parentOrigin` where its parent does.
    void addSprite(const std::string& parent, const BundleSprite& sprite, Vec2 origin, Vec2 parentOrigin = {0, 0})
    {
        Text::Values values{{"position", Text::vector(origin - parentOrigin)},
                            {"texture", godotTexture(m_text, sprite.frame.page)},
                            {"centered", "false"},
                            {"offset", Text::vector(Vec2(sprite.at) - origin)},
                            {"region_enabled", "true"},
                            {"region_rect", Text::rect(sprite.frame.rect)}};
        const Text::Values mixing = godotMixing(m_text, m_scene.layer(sprite.thing.layerId)->blend, sprite.opacity);
        values.insert(values.begin(), mixing.begin(), mixing.end());
        JsonObject metadata;
        metadata.optional("prop", sprite.thing.propId);
        if (sprite.animation >= 0)
            metadata.set("animation", sprite.animation);
        if (sprite.cover >= 0)
            metadata.set("cover", sprite.cover);
        m_text.node(parent, nameOf(sprite.thing), m_text.either("Sprite", "Sprite2D"), values, metadata.take());
    }

    void addFlat(const char* name, const std::vector<BundleSprite>& sprites)
    {
        const std::string parent = m_text.node(".", name, "Node2D");
        for (const std::span<const BundleSprite> run : runsOf(sprites, onOneLayer)) {
            const Layer& layer = *m_scene.layer(run.front().thing.layerId);
            if (addGodotTileMap(m_text, m_bundle, run, parent, layerJson(m_scene, layer, m_bundle.place)))
                continue;
            if (layer.kind == LayerKind::Tiles)
                m_warnings << QCoreApplication::translate(
                                  "Export", "Godot's tile maps can't hold “%1” exactly, so it is made of sprites")
                                  .arg(QString::fromStdString(layer.name));
            const std::string holder =
                m_text.node(parent, layer.name, "Node2D", {}, layerJson(m_scene, layer, m_bundle.place));
            for (const BundleSprite& sprite : run)
                addSprite(holder, sprite, sprite.at);
        }
    }

    /// A node's y is its depth, and its offset puts the picture back.
    void addPieces()
    {
        const std::string parent =
            m_text.node(".", "Sorted", m_text.either("YSort", "Node2D"),
                        m_text.isGodot4() ? Text::Values{{"y_sort_enabled", "true"}} : Text::Values());
        const auto inOneGroup = [](const BundleSprite& a, const BundleSprite& b) {
            return a.groupId != 0 && a.groupId == b.groupId && a.depth == b.depth;
        };
        Vec2 origin(-coordinateLimit);
        for (const std::span<const BundleSprite> run : runsOf(m_bundle.pieces, inOneGroup)) {
            // Early versions of Godot 3 settle nearly equal depths by x, and later ones by tree order.
            const bool ties = run.front().depth - origin.y < 2e-5 * std::abs(origin.y) + 1e-3;
            origin = {ties ? std::max<double>(run.front().at.x, origin.x + 1) : run.front().at.x, run.front().depth};
            const SortingGroup* group = m_scene.group(run.front().groupId);
            const std::string holder = group
                ? m_text.node(parent, group->name, "Node2D", {{"position", Text::vector(origin)}},
                              JsonObject().set("group", group->id).take())
                : parent;
            for (const BundleSprite& piece : run)
                addSprite(holder, piece, origin, group ? origin : Vec2(0));
        }
    }

    void addCollision(const std::string& parent, const std::string& name, PropShape shape, std::span<const Vec2> points)
    {
        if (isClosed(shape) && points.size() > 2) {
            m_text.node(parent, name, "CollisionPolygon2D", {{"polygon", m_text.points(points)}});
        } else if (points.size() > 1) {
            std::vector<Vec2> ends;
            for (std::size_t i = 1; i < points.size(); ++i)
                ends.insert(ends.end(), {points[i - 1], points[i]});
            m_text.node(parent, name, "CollisionShape2D",
                        {{"shape", m_text.resource("ConcavePolygonShape2D", {{"segments", m_text.points(ends)}})}});
        }
    }

    void addPropsAndShapes()
    {
        const std::string props = m_text.node(".", "Props", "Node2D");
        const std::string shapes = m_text.node(".", "Shapes", "Node2D");
        const std::string marker = m_text.either("Position2D", "Marker2D");
        for (const Layer& layer : m_scene.layers) {
            layer.props.forEach([&](const Prop& prop) {
                const std::string name = nameOf({layer.id, prop.id});
                const Json metadata = propJson(m_bundle.stage, prop, m_bundle.place);
                const std::vector<Vec2> outline =
                    prop.tile ? std::vector{m_bundle.stage.prop(prop.id).foot()} : drawnOutline(m_bundle.stage, prop);
                if (outline.size() == 1 || prop.shape == PropShape::Text)
                    m_text.node(prop.tile ? props : shapes, name, marker, {{"position", Text::vector(outline.front())}},
                                metadata);
                else
                    addCollision(m_text.node(shapes, name, "Area2D", {}, metadata), "Outline", prop.shape, outline);
            });
        }
    }

    void addColliders()
    {
        const std::string body = m_text.node(".", "Collision", "StaticBody2D");
        for (const Collider& collider : collidersOf(m_bundle.stage))
            addCollision(body, nameOf(collider.thing), collider.shape, collider.points);
    }

    const Bundle& m_bundle;
    const Scene& m_scene;
    Text m_text;
    QStringList& m_warnings;
};

} // namespace

void writeGodot(const Bundle& bundle, int major, ExportResult& result)
{
    append(result, pageFiles(bundle));
    append(result, runtimeFiles("godot/terrace"), "terrace/");
    append(result, runtimeFiles(QString("godot/project%1").arg(major)));
    result.files.push_back({"scene.tscn", GodotScene(bundle, major, result.warnings).text()});
}

} // namespace terrace
