#include "engines/exporters.h"

#include "engines/writers.h"
#include "model/field.h"

#include <algorithm>

namespace terrace {
namespace {

constexpr ExportOption chunksOption{
    "chunks", "chunks", translatable("CommandLine", "A file for each 32 x 32 cells, to be loaded round the camera.")};
constexpr ExportOption sharingOption{
    "sharesPictures", "share-pictures",
    translatable("CommandLine", "Let the engine scale and turn props, instead of baking a picture for each.")};

/// The two outermost orders are for the ground and the overlays.
OrderSpan ordersOfUnityPieces()
{
    const OrderSpan all = limitsOf(OrderRange::Unity);
    return {all.low + 1, all.high - 1};
}

} // namespace

bool Exporter::offers(std::string_view field) const
{
    return std::ranges::any_of(options, [&](const ExportOption& option) { return field == option.field; });
}

const std::vector<Exporter>& exporters()
{
    using Parallax = ExportAbilities::Parallax;
    static const std::vector<Exporter> table{
        {.key = "json",
         .label = translatable("Fields", "JSON, for any engine"),
         .write = writeJsonBundle,
         .options = {chunksOption, sharingOption}},
        {.key = "tiled",
         .label = translatable("Fields", "Tiled, with the order baked in"),
         .write = writeTiled,
         .abilities = {.keepsData = false},
         .options = {sharingOption}},
        {.key = "phaser",
         .label = "Phaser 3.90, 4",
         .write = writePhaser,
         .bundle = {.withPlayer = true},
         .abilities = {.blendModes = std::vector{BlendMode::Add, BlendMode::Multiply, BlendMode::Screen}},
         .options = {chunksOption,
                     sharingOption,
                     {"tiltShift", "tilt-shift",
                      translatable("CommandLine", "For phaser: blur the top and bottom of the page.")}}},
        {.key = "godot",
         .label = "Godot 4.3+",
         .write = writeGodot4,
         .bundle = {.withPlayer = true, .tilesApart = true},
         .abilities = {.blendModes = std::vector{BlendMode::Add, BlendMode::Multiply},
                       .parallax = Parallax::FlatLayers,
                       .drawsBackground = false},
         .options = {chunksOption,
                     sharingOption,
                     {"shadows", "shadows",
                      translatable("CommandLine", "For godot: solids cast the shadows of 2D lights.")}}},
        {.key = "godot3",
         .label = "Godot 3",
         .write = writeGodot3,
         .bundle = {.evenSizes = true, .withPlayer = true},
         .abilities = {.blendModes = std::vector{BlendMode::Add, BlendMode::Multiply},
                       .parallax = Parallax::FlatLayers,
                       .drawsFog = false,
                       .drawsBackground = false},
         .options = {sharingOption}},
        {.key = "unity",
         .label = "Unity",
         .write = writeUnity,
         .bundle = {.limits = ordersOfUnityPieces(), .withPlayer = true},
         .abilities = {.blendModes = std::vector<BlendMode>(), .parallax = Parallax::None, .drawsBackground = false},
         .options = {chunksOption,
                     sharingOption,
                     {"zIsY", "z-is-y",
                      translatable("CommandLine", "For unity: sort by z instead of by sorting order.")}}},
        {.key = "cocos",
         .label = "Cocos Creator 3.8",
         .write = writeCocos,
         .bundle = {.withPlayer = true},
         .abilities = {.blendModes = std::vector<BlendMode>(),
                       .parallax = Parallax::None,
                       .drawsActors = false,
                       .drawsFog = false,
                       .drawsBackground = false,
                       .longestBatch = 1024},
         .options = {chunksOption,
                     sharingOption,
                     {"depthBuffer", "depth-buffer",
                      translatable("CommandLine", "For cocos: sort in the depth buffer instead of by tree order.")}}},
    };
    return table;
}

std::vector<ExportOption> exportOptions()
{
    std::vector<ExportOption> all;
    for (const Exporter& exporter : exporters()) {
        for (const ExportOption& option : exporter.options) {
            if (std::ranges::none_of(
                    all, [&](const ExportOption& known) { return std::string_view(known.field) == option.field; }))
                all.push_back(option);
        }
    }
    return all;
}

const Exporter* findExporter(std::string_view key)
{
    const auto found = std::ranges::find_if(exporters(), [&](const Exporter& each) { return key == each.key; });
    return found != exporters().end() ? &*found : nullptr;
}

} // namespace terrace
