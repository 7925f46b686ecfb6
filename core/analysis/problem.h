#pragma once

#include "analysis/words.h"
#include "model/progress.h"

namespace terrace {

struct Fix;
struct Problem;
class Surroundings;

/// Where a value is: on a prop, or else on a tile, or else on a layer, or else on the scene.
struct ValuePlace {
    int layerId = 0;
    int propId = 0;
    TileRef tile{};
    Cell cell{}; ///< One that shows the tile.
    PropertyPath path{};
};

/// A way to mend problems. It is defined beside the check that offers it.
struct FixKind {
    const char* key = ""; ///< In `terrace check --json`.
    const char* name = ""; ///< Of a button and of an undo step; translated as Words are.
    Words (*describe)(const Scene&, const Fix&) = nullptr;
    /// The scene is a copy of the stage's. Null for a fix that needs the user.
    void (*apply)(Scene&, const Stage&, const Fix&) = nullptr;
    bool mendsAll = false; ///< The fix of one problem also mends the others of its kind.
    bool asksForFile = false; ///< The user chooses a file, whose path becomes the fix's `text`.
};

/// One change to the scene that removes a problem.
struct Fix {
    const FixKind* kind = nullptr; ///< Null where there is no fix.
    int propId = 0;
    double value = 0;
    std::vector<int> layerIds{};
    ValuePlace place{}; ///< Of the value that it changes.
    std::string text{}; ///< The new value.
    std::string oldPath{}; ///< Of a file that is to be replaced.
    std::function<void()> run{}; ///< Of a script's fix, which makes its own undo step.

    explicit operator bool() const { return kind; }
    bool is(std::string_view key) const { return kind && kind->key == key; }
};

/// In the order in which they are listed.
enum class Severity {
    Fault, ///< Terrace is sure that something is wrong.
    Note, ///< Worth knowing, but nothing is wrong.
    Suggestion, ///< It rests on a guess. There is one for each cause, and its fix accepts it.
};

/// What the problems of one kind share. It is defined beside the check that finds them. Its texts are translated as
/// Words are.
struct ProblemKind {
    const char* key = ""; ///< In `terrace check --json`.
    Severity severity = Severity::Fault;
    const char* heading = ""; ///< Of a list of `%1` of them. Suggestions have none.
    Words (*describe)(const Scene&, const Problem&) = nullptr;
    const FixKind* fixForAll = nullptr; ///< Where that is not the fix of each.
    // These are for suggestions.
    const char* dismissalKey = ""; ///< Scenes store it.
    const char* afterCaption = nullptr; ///< In place of "After", under the preview.
    /// Marks a change that doesn't show on the preview of the changed scene, which is `view` at `scale`.
    void (*markPreview)(Picture&, const Rect& view, double scale, const Scene&, const Problem&) = nullptr;
};

struct Problem {
    const ProblemKind* kind = nullptr;
    /// Of a pair, the one that belongs in front comes first.
    std::vector<Thing> things{};
    Rect place{}; ///< Scene pixels; empty if it has no place.
    std::vector<std::int64_t> values{}; ///< The numbers in its message. Of a pair, the pixels at stake.
    std::string path{}; ///< Of the file that it is about.
    Fix fix{};
    std::vector<Words> words{}; ///< What else its message needs.
    PropertyPath field{}; ///< Of the value that it is about.
    int omitted = 0; ///< How many more of its kind follow it, but are not listed.

    bool is(std::string_view key) const { return kind->key == key; }
    bool isFault() const { return kind->severity == Severity::Fault; }
    bool isNote() const { return kind->severity == Severity::Note; }
    bool isSuggestion() const { return kind->severity == Severity::Suggestion; }
    /// What mends all problems of its kind at once; perhaps nothing.
    Fix fixForAll() const;
};

constexpr int mostListedOfAKind = 1000;

/// All that is wrong with the visible layers under the scene's own order, and the notes and the suggestions that were
/// not dismissed, kind by kind. Values are checked on hidden layers too. With no `surroundings`, other files are
/// taken to be in order.
std::vector<Problem> findProblems(const Stage& stage, Progress* progress = nullptr,
                                  const Surroundings* surroundings = nullptr);

/// With those that are not listed.
int countFaults(const std::vector<Problem>& problems);

/// `scene` is a copy of the stage's. A fix that needs the user, such as locating a file, does nothing here.
void applyFix(Scene& scene, const Stage& stage, const Fix& fix);

} // namespace terrace
