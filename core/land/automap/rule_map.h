#pragma once

#include "model/scene.h"

namespace terrace {

/// One of Tiled's rule maps for Automapping, as it was read. Cells and tiles are those of that map.
struct RuleMap {
    struct Match {
        TileRef tile{}; ///< None matches an empty cell.
        std::uint32_t ignoredFlags = 0;

        auto operator<=>(const Match&) const = default;
    };

    /// A cell holds one of the tiles or, if it `excludes`, none of them.
    struct Condition {
        int layer = 0; ///< An index into `tileLayers`.
        Cell cell{};
        std::vector<Match> tiles{};
        bool excludes = false;
    };

    /// What one output layer has for one rule.
    struct Part {
        LayerKind kind = LayerKind::Tiles;
        std::string target{};
        std::vector<std::pair<Cell, TileRef>> tiles{}; ///< None erases.
        std::vector<Prop> props{};
        std::vector<Cell> taken{}; ///< What another output of the rule may not overlap.
        Properties properties{}; ///< For the target.
    };

    struct Output {
        std::vector<Part> parts{};
        double weight = 1;
    };

    struct Options {
        double probability = 1;
        Point every{1, 1};
        Point offset{0, 0};
        bool avoidsOverlap = false;
        bool disabled = false;
        bool ignoresLock = false;
    };

    struct Pattern {
        Rect inputBounds{};
        std::vector<Cell> inputCells{};
        std::vector<Cell> outputCells{};
        std::vector<std::vector<Condition>> alternatives{}; ///< One of them must hold.
        Output always{};
        std::vector<Output> choices{}; ///< One is drawn by lot.
        Options options{};
    };

    enum class Border { Closed, Empty, Overflows, Wraps };

    Shared<Scene> source{};
    std::vector<std::string> tileLayers{}; ///< The names of all that it reads or writes.
    std::vector<std::string> inputs{};
    std::vector<std::string> tileOutputs{};
    std::vector<std::string> propOutputs{};
    std::vector<Pattern> rules{};
    Border border = Border::Closed;
    bool matchesInOrder = false;
    bool deletesTiles = false;
    int radius = 0;
};

/// The cells that a prop counts as lying on.
Rect cellsOfProp(const Scene& scene, const Prop& prop);

} // namespace terrace
