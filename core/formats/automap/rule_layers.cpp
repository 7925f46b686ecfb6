#include "formats/automap/rule_layers.h"

#include "formats/syntax/fault.h"
#include "model/values.h"

#include <QCoreApplication>

#include <algorithm>

namespace terrace::files {
namespace {

const Property* optionNamed(const Properties& properties, const char* name)
{
    const auto found = std::ranges::find_if(properties, [&](const Property& each) {
        return QString::fromStdString(each.name).compare(name, Qt::CaseInsensitive) == 0;
    });
    return found != properties.end() ? &*found : nullptr;
}

RuleLayers::Input inputOf(const Layer& layer, bool negated)
{
    const auto isOn = [&](const char* name) { return flagOption(layer.properties, name).value_or(false); };
    RuleLayers::Input input{&layer, negated, isOn("StrictEmpty") || isOn("AutoEmpty")};
    for (const auto& [name, flag] : {std::pair("IgnoreHorizontalFlip", TileRef::flipX),
                                     {"IgnoreVerticalFlip", TileRef::flipY},
                                     {"IgnoreDiagonalFlip", TileRef::diagonal},
                                     {"IgnoreHexRotate120", TileRef::turn120}})
        input.ignoredFlags |= isOn(name) ? flag : 0;
    return input;
}

} // namespace

bool isSpecialTileset(const std::string& path)
{
    return path.ends_with("/automap-tiles.tsx");
}

std::optional<bool> flagOption(const Properties& properties, const char* name)
{
    const Property* option = optionNamed(properties, name);
    return option ? std::optional(
               !QStringList{"", "0", "false"}.contains(QString::fromStdString(option->value), Qt::CaseInsensitive))
                  : std::nullopt;
}

std::optional<double> numberOption(const Properties& properties, const char* name)
{
    const Property* option = optionNamed(properties, name);
    const double number = option ? QString::fromStdString(option->value).toDouble() : 0;
    return option && std::isfinite(number) ? std::optional(number) : std::nullopt;
}

RuleLayers::RuleLayers(const Scene& ruleMap, QStringList& warnings)
    : scene(ruleMap)
{
    for (const Layer& layer : scene.layers) {
        if ((layer.kind == LayerKind::Tiles || layer.kind == LayerKind::Props) && !layer.name.starts_with("//"))
            add(layer, warnings);
    }
    if (inputs.empty() || outputs.empty())
        fail({},
             QCoreApplication::translate("Files",
                                         "a rule map needs a layer called input_NAME and one called output_NAME"));
}

void RuleLayers::add(const Layer& layer, QStringList& warnings)
{
    const QString name = QString::fromStdString(layer.name);
    const QString lower = name.toLower();
    const bool isRegions =
        lower == "regions" || (lower.startsWith("regions") && (lower.endsWith("input") || lower.endsWith("output")));
    const QString head = name.section('_', 0, 0);
    const std::string target = name.section('_', 1).toStdString();
    const bool isInput = lower.startsWith("input") && name.contains('_');
    if ((isRegions || isInput) && layer.kind != LayerKind::Tiles)
        fail({},
             QCoreApplication::translate("Files", "the layer \"%1\" of a rule map must hold tiles")
                 .arg(excerpt(layer.name)));
    if (isRegions) {
        if (!lower.endsWith("output"))
            inputRegions.push_back(&layer);
        if (!lower.endsWith("input"))
            outputRegions.push_back(&layer);
    } else if (lower == "rule_options") {
        options.push_back(&layer);
    } else if (isInput) {
        const bool negated = lower.startsWith("inputnot");
        inputs[head.mid(negated ? 8 : 5).toStdString()][target].push_back(inputOf(layer, negated));
    } else if (lower.startsWith("output") && name.contains('_')) {
        const std::string index = head.mid(6).toStdString();
        const auto known = std::ranges::find(outputs, index, [](const auto& each) { return each.first; });
        (known != outputs.end() ? *known : outputs.emplace_back(index, std::vector<Output>()))
            .second.push_back({&layer, target});
    } else {
        warnings << QCoreApplication::translate("Files",
                                                "the layer \"%1\" means nothing to Automapping, and is left out")
                        .arg(excerpt(layer.name));
    }
}

MatchType RuleLayers::typeOf(TileRef tile) const
{
    using enum MatchType;
    if (!tile)
        return None;
    const auto [known, isNew] = m_types.try_emplace(tile.plain(), Tile);
    const Tileset* tileset = scene.tileset(tile.tilesetId());
    if (!isNew || !tileset)
        return known->second;
    constexpr std::array builtIn{Negate, Ignore, NonEmpty, Empty, Other};
    constexpr auto names = std::to_array<std::string_view>({"Negate", "Ignore", "NonEmpty", "Empty", "Other"});
    const Values values = valuesOf(scene, scene.tile(tile));
    const Value* stated = findValue(values, {"MatchType"});
    const std::size_t index = tileset->missing && isSpecialTileset(tileset->sourcePath) ? tile.tileId()
        : stated ? std::ranges::find(names, stated->property.value) - names.begin()
                 : names.size();
    return known->second = index < builtIn.size() ? builtIn.at(index) : Tile;
}

} // namespace terrace::files
