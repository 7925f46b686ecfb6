#pragma once

#include "draw/stage.h"
#include "model/progress.h"

namespace terrace {

/// In the order in which they are listed.
enum class ProblemKind {
    MissingArt,
    FloorsOverlap,
    OrdersOutOfRange,
    RegionsDisagree,
    TranslucentArt,
    WrongPair,
    Tie,
    RouteThroughSolid,
    SolidsIntersect,
    MissingTransition,
    OrdersOffCentre,
    RouteThroughGuess,
    BlockingLayer,
    GuessedPairs,
    LayersInterleave,
};

/// One change to the scene that removes a problem.
struct Fix {
    enum class Kind {
        None,
        DepthOffset,
        UseExact,
        FloorWeight,
        FitOrders,
        LocatePicture,
        LocateTileset,
        BlockWalkers,
        SortBySolids,
    };

    Kind kind = Kind::None;
    int propId = 0; ///< Whose depth offset changes; of a prop in a group, the outermost group's does.
    double value = 0; ///< What is added to the offset, or the new floor weight.
    std::vector<int> layerIds{};
};

struct Problem {
    ProblemKind kind = ProblemKind::WrongPair;
    /// Of a pair, the one that belongs in front comes first. Of a route, its actor and then what is in the way.
    std::vector<Thing> things{};
    Rect place{}; ///< Scene pixels; empty if it has no place.
    /// FloorsOverlap: the lower and the upper floor. OrdersOutOfRange: the lowest and the highest order used, then
    /// those allowed. TranslucentArt: how many sprites show that art. Other pairs: the pixels at stake.
    /// BlockingLayer: its cells. Other suggestions: the pairs that would change.
    std::vector<std::int64_t> values{};
    std::string path{}; ///< Of missing art.
    Fix fix{};
    std::string cause{}; ///< Why art that is there can't be read.
    int omitted = 0; ///< How many more of its kind follow it, but are not listed.

    /// Terrace is sure that something is wrong.
    bool isFault() const { return kind < ProblemKind::SolidsIntersect; }
    /// A note is worth knowing, but no order is wrong.
    bool isNote() const { return !isFault() && !isSuggestion(); }
    /// A suggestion rests on a guess. There is one for each cause, and its fix accepts it.
    bool isSuggestion() const { return kind >= ProblemKind::BlockingLayer; }
};

constexpr int mostListedOfAKind = 1000;

/// All that is wrong with the visible layers under the scene's own order, and the notes and the suggestions that were
/// not dismissed, sorted by kind.
std::vector<Problem> findProblems(const Stage& stage, Progress* progress = nullptr);

/// `scene` is a copy of the stage's. Locating a file needs the user, and does nothing here.
void applyFix(Scene& scene, const Stage& stage, const Fix& fix);

} // namespace terrace
