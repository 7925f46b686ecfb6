#include "engines/godot/level_parts.h"

#include "engines/bundle_json.h"
#include "engines/writers.h"
#include "model/values.h"

#include <QCoreApplication>

namespace terrace {

void addGodotRoot(GodotSceneText& text, const Bundle& bundle, const GodotSceneText::Values& values,
                  const std::set<int>& pages, const std::function<void(JsonStream&)>& addData)
{
    const Scene& scene = bundle.scene();
    JsonObject textures;
    for (const int page : pages)
        textures.set(pageName(page).toStdString(), Json::verbatim(godotTexture(text, page)));
    const std::string listed = files::writeJson(textures.take());
    const std::string properties = files::writeJson(toJson(toProperties(valuesOf(scene))));
    text.node({.name = "Scene", .type = "Node2D", .values = values});
    text.stream([&](const ByteSink& write) {
        write(text.either("__meta__ = {\"properties\": ", "metadata/properties = ") + properties
              + text.either(", \"textures\": ", "\nmetadata/textures = ") + listed
              + text.either(", \"terrace\": ", "\nmetadata/terrace = "));
        JsonStream rules(write);
        addRules(rules, bundle);
        rules.list("layers", scene.layers, [&](const Layer& layer) { return layerJson(scene, layer, bundle.place); });
        addData(rules);
        rules.finish();
        write(text.either("}\n", ""));
    });
}

std::set<int> pagesOfSprites(const Bundle& bundle, const std::function<bool(int)>& isTileMap)
{
    std::set<int> pages;
    for (const auto* sprites : {&bundle.ground.kinds, &bundle.pieces, &bundle.overlays.kinds}) {
        for (const BundleSprite& sprite : *sprites) {
            if (sprites != &bundle.pieces && isTileMap(sprite.thing.layerId))
                continue;
            for (const AtlasFrame& frame : bundle.framesOf(sprite.frame, sprite.animation))
                pages.insert(frame.page);
        }
    }
    for (const BundleCharacter& character : bundle.characters) {
        for (const auto& [place, frame] : character.frames)
            pages.insert(frame.frame.page);
    }
    return pages;
}

void addGodotSpriteLayer(GodotSceneText& text, const Bundle& bundle, const FlatSprites& sprites,
                         const FlatSprites::Run& run, const std::string& parent, const GodotNames& names,
                         const std::function<bool(const BundleSprite&)>& skips)
{
    const Layer& layer = *bundle.scene().layer(run.layerId);
    const std::string holder =
        text.node({parent, layer.name, "Node2D", {}, layerJson(bundle.scene(), layer, bundle.place)});
    for (std::size_t index = run.begin; index < run.end; ++index) {
        const BundleSprite sprite = sprites[index];
        if (skips && skips(sprite))
            continue;
        GodotSceneText::Node node = godotSprite(text, bundle, sprite, sprite.at);
        node.parent = holder;
        node.name = names.of(sprite.thing);
        text.node(node);
    }
}

QString madeOfSpritesWarning(const Layer& layer)
{
    return QCoreApplication::translate("Export", "Godot's tile maps can't hold “%1” exactly, so it is made of sprites")
        .arg(QString::fromStdString(layer.name));
}

void addGodotProject(ExportSink& sink, const Bundle& bundle, int major)
{
    const QByteArray scene =
        QByteArray::fromStdString(GodotSceneText::quoted((bundle.place.down() + "scene.tscn").toStdString()));
    for (auto [name, bytes] : runtimeFiles(QString("godot/project%1").arg(major)).toStdMap()) {
        // In a project that is exported map by map, the first stays the one that is played.
        if (bundle.place.hasOwnFolder)
            sink.seed(name, bytes.replace("\"scene.tscn\"", scene));
        else
            sink.add(name, bytes);
    }
}

} // namespace terrace
