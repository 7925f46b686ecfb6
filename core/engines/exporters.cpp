#include "engines/exporters.h"

#include "engines/writers.h"
#include "model/field.h"

namespace terrace {
namespace {

Exporter godotExporter(const char* key, const char* label, int major)
{
    return {.key = key,
            .label = label,
            .write = [major](const Bundle& bundle, ExportResult& result) { writeGodot(bundle, major, result); },
            .bundle = {.evenSizes = true, .withPlayer = true},
            .abilities = {.blendModes = std::vector{BlendMode::Add, BlendMode::Multiply},
                          .parallax = ExportAbilities::Parallax::FlatLayers,
                          .drawsFog = false,
                          .drawsBackground = false}};
}

/// The two outermost orders are for the ground and the overlays.
OrderSpan ordersOfUnityPieces()
{
    const OrderSpan all = limitsOf(OrderRange::Unity);
    return {all.low + 1, all.high - 1};
}

} // namespace

const std::vector<Exporter>& exporters()
{
    static const std::vector<Exporter> table{
        {.key = "json",
         .label = translatable("Fields", "JSON, for any engine"),
         .write = writeJsonBundle,
         .options = {{"chunks", "chunks", translatable("CommandLine", "For json: a file for each 32 x 32 cells.")}}},
        {.key = "tiled",
         .label = translatable("Fields", "Tiled, with the order baked in"),
         .write = writeTiled,
         .abilities = {.keepsData = false}},
        {.key = "phaser",
         .label = "Phaser 3.90, 4",
         .write = writePhaser,
         .bundle = {.withPlayer = true},
         .abilities = {.blendModes = std::vector{BlendMode::Add, BlendMode::Multiply, BlendMode::Screen},
                       .makesBodies = false}},
        godotExporter("godot", "Godot 4.3+", 4),
        godotExporter("godot3", "Godot 3", 3),
        {.key = "unity",
         .label = "Unity",
         .write = writeUnity,
         .bundle = {.limits = ordersOfUnityPieces(), .withPlayer = true},
         .abilities = {.blendModes = std::vector<BlendMode>(),
                       .parallax = ExportAbilities::Parallax::None,
                       .drawsActors = false,
                       .drawsFog = false,
                       .drawsBackground = false},
         .options = {{"zIsY", "z-is-y",
                      translatable("CommandLine", "For unity: sort by z instead of by sorting order.")}}},
        {.key = "cocos",
         .label = "Cocos Creator 3.8",
         .write = writeCocos,
         .bundle = {.withPlayer = true},
         .abilities = {.blendModes = std::vector<BlendMode>(),
                       .parallax = ExportAbilities::Parallax::None,
                       .drawsActors = false,
                       .drawsFog = false,
                       .drawsBackground = false,
                       .makesBodies = false},
         .options = {{"depthBuffer", "depth-buffer",
                      translatable("CommandLine", "For cocos: sort in the depth buffer instead of by tree order.")}}},
    };
    return table;
}

const Exporter* findExporter(std::string_view key)
{
    const auto found = std::ranges::find_if(exporters(), [&](const Exporter& each) { return key == each.key; });
    return found != exporters().end() ? &*found : nullptr;
}

} // namespace terrace
