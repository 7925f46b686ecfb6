#pragma once

#include "formats/file_error.h"
#include "land/automap/rule_map.h"

#include <map>

#include <QStringList>

namespace terrace::files {

/// What a tile means in a rule, by its property MatchType.
enum class MatchType { None, Tile, Empty, NonEmpty, Other, Negate, Ignore };

/// Whether this is the tileset of those special tiles that Tiled has built in.
bool isSpecialTileset(const std::string& path);

/// Tiled finds an option in any letter case, and takes text for a flag or a number.
std::optional<bool> flagOption(const Properties& properties, const char* name);
std::optional<double> numberOption(const Properties& properties, const char* name);

/// The layers of a rule map, sorted by what their names say. The scene must outlive it.
struct RuleLayers {
    struct Input {
        const Layer* layer = nullptr;
        bool negated = false;
        bool emptyCounts = false;
        std::uint32_t ignoredFlags = 0;
    };
    struct Output {
        const Layer* layer = nullptr;
        std::string target{};
    };

    /// Throws FileError without a path. `warnings` hears of layers that mean nothing.
    RuleLayers(const Scene& ruleMap, QStringList& warnings);

    MatchType typeOf(TileRef tile) const;
    /// The form from before Tiled 1.9, where layers of their own say which cells belong to a rule.
    bool hasRegions() const { return !inputRegions.empty(); }

    const Scene& scene;
    std::vector<const Layer*> inputRegions;
    std::vector<const Layer*> outputRegions;
    std::vector<const Layer*> options;
    /// By index, and then by the layer that they read.
    std::map<std::string, std::map<std::string, std::vector<Input>>> inputs;
    /// By index, in the order of the layers.
    std::vector<std::pair<std::string, std::vector<Output>>> outputs;

private:
    void add(const Layer& layer, QStringList& warnings);

    mutable std::map<TileRef, MatchType> m_types;
};

} // namespace terrace::files
