#include "engines/godot/sprites.h"

#include "engines/bundle_json.h"

#include <glm/trigonometric.hpp>

#include <algorithm>

namespace terrace {

std::string godotTexture(GodotSceneText& text, int page)
{
    return text.file(text.either("Texture", "Texture2D"), pageName(page).toStdString());
}

GodotSceneText::Values godotMixing(GodotSceneText& text, BlendMode blend, double opacity)
{
    if (blend == BlendMode::Multiply) {
        // Godot multiplies by the colour of clear pixels too, so those have to turn white.
        const std::string code = "shader_type canvas_item;\nrender_mode blend_mul;\nvoid fragment() {\n"
                                 "\tvec4 art = texture(TEXTURE, UV);\n"
                                 "\tCOLOR = vec4(mix(vec3(1.0), art.rgb, art.a * float("
            + GodotSceneText::number(opacity) + ")), 1.0);\n}\n";
        const std::string shader = text.sharedResource("Shader", {{"code", '"' + code + '"'}});
        return {{"material", text.sharedResource("ShaderMaterial", {{"shader", shader}})}};
    }
    GodotSceneText::Values values;
    if (opacity < 1)
        values.emplace_back("modulate", "Color(1, 1, 1, " + GodotSceneText::number(opacity) + ')');
    if (blend == BlendMode::Add)
        values.emplace_back("material", text.sharedResource("CanvasItemMaterial", {{"blend_mode", "1"}}));
    return values;
}

GodotSceneText::Node godotSprite(GodotSceneText& text, const Bundle& bundle, const BundleSprite& sprite, Vec2 origin,
                                 Vec2 parentOrigin)
{
    using Text = GodotSceneText;
    Text::Node node{.type = text.either("Sprite", "Sprite2D"),
                    .values = godotMixing(text, bundle.scene().layer(sprite.thing.layerId)->blend, sprite.opacity)};
    node.values.emplace_back("position", Text::vector(origin - parentOrigin));
    if (const SpriteWarp* warp = bundle.warpOf(sprite)) {
        node.values.emplace_back("rotation", files::numberText(glm::radians(warp->degrees())));
        node.values.emplace_back("scale", Text::vector(warp->scale()));
        origin = warp->affine.inverted()(origin);
    }
    node.values.insert(node.values.end(),
                       {{"texture", godotTexture(text, sprite.frame.page)},
                        {"centered", "false"},
                        {"offset", Text::vector(Vec2(sprite.at) - origin)},
                        {"region_enabled", "true"},
                        {"region_rect", Text::rect(sprite.frame.rect)}});
    JsonObject metadata;
    metadata.optional("prop", sprite.thing.propId);
    if (sprite.animation >= 0)
        metadata.set("animation", sprite.animation);
    if (sprite.cover >= 0)
        metadata.set("cover", sprite.cover);
    node.metadata = metadata.take();
    return node;
}

void addGodotPieces(GodotSceneText& text, const Bundle& bundle, std::span<const int> places, const std::string& parent,
                    const NameOfThing& nameOf, bool numbered)
{
    Vec2 origin(-coordinateLimit);
    std::string holder;
    const BundleSprite* before = nullptr;
    std::unordered_map<int, int> counts;
    for (const int place : places) {
        const BundleSprite& piece = bundle.pieces[place];
        const SortingGroup* group = bundle.scene().group(piece.groupId);
        if (!group || !before || before->groupId != piece.groupId || before->depth != piece.depth) {
            // Early versions of Godot 3 settle nearly equal depths by x, and later ones by tree order.
            const bool ties = piece.depth - origin.y < 2e-5 * std::abs(origin.y) + 1e-3;
            origin = {ties ? std::max<double>(piece.at.x, origin.x + 1) : piece.at.x, piece.depth};
            holder = group
                ? text.node({parent,
                             group->name,
                             "Node2D",
                             {{"position", GodotSceneText::vector(origin)}},
                             JsonObject().set("group", group->id).optional("index", numbered ? place : 0).take()})
                : parent;
        }
        GodotSceneText::Node node = godotSprite(text, bundle, piece, origin, group ? origin : Vec2(0));
        node.parent = holder;
        node.name = nameOf(piece.thing);
        if (const int count = piece.thing.propId != 0 ? ++counts[piece.thing.propId] : 1; count > 1)
            node.name += " part" + std::to_string(count);
        if (numbered && !group)
            node.metadata.add("index", toJson(place));
        text.node(node);
        before = &piece;
    }
}

void addGodotOutline(GodotSceneText& text, const GodotSceneText::Node& like, bool isClosed, std::vector<Vec2> points,
                     Vec2 origin)
{
    points.erase(std::ranges::unique(points).begin(), points.end());
    if (isClosed && points.size() > 1 && points.front() == points.back())
        points.pop_back();
    GodotSceneText::Node node = like;
    if (isClosed && points.size() > 2) {
        node.type = "CollisionPolygon2D";
        node.values.emplace_back("polygon", text.points(points, origin));
        text.node(node);
        return;
    }
    // Godot can't collide one concave shape with another, and says so in each frame.
    node.type = "CollisionShape2D";
    for (std::size_t i = 1; i < points.size(); ++i) {
        node.values = {{"shape",
                        text.resource("SegmentShape2D",
                                      {{"a", GodotSceneText::vector(points[i - 1] - origin)},
                                       {"b", GodotSceneText::vector(points[i] - origin)}})}};
        text.node(node);
    }
}

} // namespace terrace
