#include "formats/automap/rule_map_reader.h"

#include "edit/cell_sets.h"
#include "formats/automap/rule_layers.h"
#include "land/deriver.h"

#include <algorithm>
#include <set>

namespace terrace::files {
namespace {

using Matches = std::set<RuleMap::Match>;

RuleMap::Options optionsOver(RuleMap::Options options, const Properties& properties)
{
    const auto whole = [&](const char* name, int fallback) {
        return std::clamp(roundToInt(numberOption(properties, name).value_or(fallback)), -1'000'000, 1'000'000);
    };
    options.probability = numberOption(properties, "Probability").value_or(options.probability);
    options.every = {std::max(1, whole("ModX", options.every.x)), std::max(1, whole("ModY", options.every.y))};
    options.offset = {whole("OffsetX", options.offset.x), whole("OffsetY", options.offset.y)};
    options.avoidsOverlap = flagOption(properties, "NoOverlappingOutput").value_or(options.avoidsOverlap);
    options.disabled = flagOption(properties, "Disabled").value_or(options.disabled);
    options.ignoresLock = flagOption(properties, "IgnoreLock").value_or(options.ignoresLock);
    return options;
}

/// The groups of cells that touch, if only by a corner, from the top down and then from the left.
std::vector<std::pair<Rect, std::vector<Cell>>> patchesOf(CellSet cells)
{
    std::vector<std::pair<Rect, std::vector<Cell>>> patches;
    for (const Cell start : cellsOf(cells)) {
        if (!cells.at(start))
            continue;
        auto& patch = patches.emplace_back(Rect(), std::vector{start});
        cells.set(start, false);
        for (std::size_t i = 0; i < patch.second.size(); ++i) {
            patch.first = patch.first.united(rectOf(patch.second[i]));
            forEachCellIn(rectOf(patch.second[i]).grown(1), [&](Cell near) {
                if (cells.at(near))
                    cells.set(patch.second.emplace_back(near), false);
            });
        }
    }
    std::ranges::stable_sort(patches, {},
                             [](const auto& patch) { return std::pair(patch.first.top, patch.first.left); });
    return patches;
}

class RuleMapReader {
public:
    RuleMapReader(RuleMap& rules, QStringList& warnings)
        : m_rules(rules)
        , m_scene(*rules.source)
        , m_layers(m_scene, warnings)
    {
    }

    void read()
    {
        const auto isOn = [&](const char* name) { return flagOption(m_scene.properties, name).value_or(false); };
        using enum RuleMap::Border;
        m_rules.border = isOn("WrapBorder") ? Wraps
            : isOn("OverflowBorder")        ? Overflows
            : isOn("MatchOutsideMap")       ? Empty
                                            : Closed;
        m_rules.matchesInOrder = flagOption(m_scene.properties, "MatchInOrder").value_or(m_layers.hasRegions());
        m_rules.deletesTiles = isOn("DeleteTiles");
        m_rules.radius =
            std::clamp(roundToInt(numberOption(m_scene.properties, "AutomappingRadius").value_or(0)), 0, 256);
        const RuleMap::Options usual = optionsOver({.avoidsOverlap = isOn("NoOverlappingRules")}, m_scene.properties);

        const auto [inputCells, outputCells] = listLayers();
        for (const auto& [bounds, cells] : patchesOf(united(inputCells, outputCells))) {
            RuleMap::Pattern rule{.options = optionsOf(bounds, usual)};
            std::ranges::copy_if(cells, std::back_inserter(rule.inputCells),
                                 [&, &in = inputCells](Cell cell) { return in.at(cell); });
            std::ranges::copy_if(cells, std::back_inserter(rule.outputCells),
                                 [&, &out = outputCells](Cell cell) { return out.at(cell); });
            for (const Cell cell : rule.inputCells)
                rule.inputBounds = rule.inputBounds.united(rectOf(cell));
            if (rule.inputCells.empty() || rule.outputCells.empty() || rule.options.disabled)
                continue;
            addAlternatives(rule);
            addOutputs(rule);
            m_rules.rules.push_back(std::move(rule));
        }
    }

private:
    /// Notes the names of the layers that are read and written, and returns the cells of all inputs and all outputs.
    std::pair<CellSet, CellSet> listLayers()
    {
        std::vector<const Layer*> read;
        std::vector<const Layer*> written;
        const auto note = [](std::vector<std::string>& names, const std::string& name) {
            if (std::ranges::count(names, name) == 0)
                names.push_back(name);
        };
        for (const auto& index : m_layers.inputs) {
            for (const auto& [target, inputs] : index.second) {
                note(m_rules.inputs, target);
                note(m_rules.tileLayers, target);
                std::ranges::transform(inputs, std::back_inserter(read), &RuleLayers::Input::layer);
            }
        }
        for (const auto& index : m_layers.outputs) {
            for (const auto& [layer, target] : index.second) {
                note(layer->kind == LayerKind::Tiles ? m_rules.tileOutputs : m_rules.propOutputs, target);
                if (layer->kind == LayerKind::Tiles)
                    note(m_rules.tileLayers, target);
                written.push_back(layer);
            }
        }
        return {cellsOn(m_layers.hasRegions() ? m_layers.inputRegions : read),
                cellsOn(m_layers.outputRegions.empty() ? written : m_layers.outputRegions)};
    }

    Rect cellsUnder(const Prop& prop) const
    {
        return cellsOfProp(m_scene, prop).intersected(m_scene.usedCells().grown(64));
    }

    CellSet cellsOn(const std::vector<const Layer*>& layers) const
    {
        CellSet cells;
        for (const Layer* layer : layers) {
            layer->tiles.forEach([&](Cell cell, TileRef) { cells.set(cell, true); });
            layer->props.forEach(
                [&](const Prop& prop) { forEachCellIn(cellsUnder(prop), [&](Cell cell) { cells.set(cell, true); }); });
        }
        return cells;
    }

    RuleMap::Options optionsOf(const Rect& bounds, RuleMap::Options options) const
    {
        for (const Layer* layer : m_layers.options) {
            layer->props.forEach([&](const Prop& area) {
                if (area.shape == PropShape::Rectangle && area.rotation == 0
                    && cellsOfProp(m_scene, area).contains(bounds))
                    options = optionsOver(options, area.properties);
            });
        }
        return options;
    }

    /// The tiles that a rule asks for anywhere on one layer, which "other" tiles are not.
    Matches tilesUsed(const std::vector<RuleLayers::Input>& inputs, const RuleMap::Pattern& rule) const
    {
        Matches used;
        for (const RuleLayers::Input& input : inputs) {
            for (const Cell cell : input.negated ? std::span<const Cell>() : std::span(rule.inputCells)) {
                if (const TileRef tile = input.layer->tiles.at(cell); m_layers.typeOf(tile) == MatchType::Tile)
                    used.insert({tile, input.ignoredFlags});
                else if (m_layers.typeOf(tile) == MatchType::Empty)
                    used.emplace();
            }
        }
        return used;
    }

    struct CellWishes {
        Matches wanted;
        Matches unwanted;
        bool ignores = false;
    };

    CellWishes wishesAt(Cell cell, const std::vector<RuleLayers::Input>& inputs, const Matches& used) const
    {
        CellWishes wishes;
        bool negates = false;
        for (const RuleLayers::Input& input : inputs) {
            Matches& own = input.negated ? wishes.unwanted : wishes.wanted;
            Matches& opposite = input.negated ? wishes.wanted : wishes.unwanted;
            const TileRef tile = input.layer->tiles.at(cell);
            const MatchType type = m_layers.typeOf(tile);
            if (type == MatchType::Tile)
                own.insert({tile, input.ignoredFlags});
            else if (type == MatchType::Empty || (type == MatchType::None && input.emptyCounts))
                own.emplace();
            else if (type == MatchType::NonEmpty)
                opposite.emplace();
            else if (type == MatchType::Other)
                opposite.insert(used.begin(), used.end());
            negates = negates || type == MatchType::Negate;
            wishes.ignores = wishes.ignores || type == MatchType::Ignore;
        }
        // In the older form, a cell that is left blank must hold some tile that the rule doesn't name.
        if (m_layers.hasRegions() && wishes.wanted.empty()
            && std::ranges::none_of(inputs, &RuleLayers::Input::negated)) {
            wishes.unwanted.insert(used.begin(), used.end());
            wishes.unwanted.emplace();
        }
        if (negates)
            std::swap(wishes.wanted, wishes.unwanted);
        return wishes;
    }

    void addAlternatives(RuleMap::Pattern& rule) const
    {
        for (const auto& index : m_layers.inputs) {
            std::vector<RuleMap::Condition> conditions;
            bool saysSomething = false;
            bool canHold = true;
            for (const auto& [target, inputs] : index.second) {
                const Matches used = tilesUsed(inputs, rule);
                for (const Cell cell : rule.inputCells) {
                    const auto [wanted, unwanted, ignores] = wishesAt(cell, inputs, used);
                    RuleMap::Condition condition{
                        static_cast<int>(std::ranges::find(m_rules.tileLayers, target) - m_rules.tileLayers.begin()),
                        cell,
                        {},
                        wanted.empty()};
                    std::ranges::set_difference(wanted.empty() ? unwanted : wanted, wanted.empty() ? wanted : unwanted,
                                                std::back_inserter(condition.tiles));
                    canHold = canHold && (condition.excludes || !condition.tiles.empty());
                    saysSomething = saysSomething || ignores || !condition.tiles.empty();
                    if (!condition.tiles.empty())
                        conditions.push_back(std::move(condition));
                }
            }
            if (saysSomething && canHold)
                rule.alternatives.push_back(std::move(conditions));
        }
    }

    RuleMap::Part partOf(const RuleLayers::Output& output, const RuleMap::Pattern& rule) const
    {
        RuleMap::Part part{.kind = output.layer->kind, .target = output.target, .properties = output.layer->properties};
        std::erase_if(part.properties,
                      [](const Property& each) { return numberOption({each}, "Probability").has_value(); });
        for (const Cell cell : rule.outputCells) {
            const TileRef tile = output.layer->tiles.at(cell);
            if (tile)
                part.taken.push_back(cell);
            if (const MatchType type = m_layers.typeOf(tile); type == MatchType::Tile || type == MatchType::Empty)
                part.tiles.emplace_back(cell, type == MatchType::Tile ? tile : TileRef());
        }
        output.layer->props.forEach([&](const Prop& prop) {
            const Rect under = cellsUnder(prop);
            if (std::ranges::any_of(rule.outputCells, [&](Cell cell) { return under.contains(cell.x, cell.y); })) {
                part.props.push_back(prop);
                forEachCellIn(under, [&](Cell cell) { part.taken.push_back(cell); });
            }
        });
        return part;
    }

    void addOutputs(RuleMap::Pattern& rule) const
    {
        for (const auto& [index, layers] : m_layers.outputs) {
            RuleMap::Output output;
            for (const RuleLayers::Output& layer : layers) {
                output.weight =
                    std::max(0.0, numberOption(layer.layer->properties, "Probability").value_or(output.weight));
                if (RuleMap::Part part = partOf(layer, rule); !part.taken.empty())
                    output.parts.push_back(std::move(part));
            }
            // In the older form every index is a choice, even one that has nothing for this rule.
            if (m_layers.hasRegions() || (!index.empty() && !output.parts.empty()))
                rule.choices.push_back(std::move(output));
            else if (index.empty())
                rule.always = std::move(output);
        }
    }

    RuleMap& m_rules;
    const Scene& m_scene;
    RuleLayers m_layers;
};

} // namespace

RuleMap readRuleMap(Scene source, QStringList& warnings)
{
    RuleMap rules{std::move(source)};
    RuleMapReader(rules, warnings).read();
    return rules;
}

} // namespace terrace::files
