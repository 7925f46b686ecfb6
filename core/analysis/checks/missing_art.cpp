#include "analysis/checks/checks.h"

#include "art/missing_art.h"

namespace terrace {
namespace {

/// Its words are why art that is there can't be read.
constexpr ProblemKind artIsMissing{
    .key = "missing-art",
    .heading = translatable("ProblemReport", "Missing art (%1)"),
    .describe = [](const Scene&, const Problem& problem) -> Words {
        const Words& cause = problem.words.front();
        return {cause.verbatim.empty() ? translatable("ProblemReport", "Missing art: %1")
                                       : translatable("ProblemReport", "Art that can't be read: %1: %2"),
                {verbatim(problem.path), cause}};
    },
};

Words askWhereItIs(const Scene& /*scene*/, const Fix& /*fix*/)
{
    return {translatable("ProblemReport", "Say where the file is now.")};
}

constexpr FixKind locatePicture{"locate-picture", translatable("ProblemReport", "Locate…"), askWhereItIs};
constexpr FixKind locateTileset{"locate-tileset", translatable("ProblemReport", "Locate…"), askWhereItIs};

} // namespace

void checkMissingArt(const Survey& survey, std::vector<Problem>& problems)
{
    const Scene& scene = survey.stage.scene();
    for (const std::string& path : missingArt(scene, *survey.stage.art())) {
        const bool tileset =
            std::ranges::any_of(scene.tilesets, [&](const auto& each) { return each->sourcePath == path; });
        problems.push_back({.kind = &artIsMissing,
                            .path = path,
                            .fix = {tileset ? &locateTileset : &locatePicture},
                            .words = {verbatim(tileset ? "" : survey.stage.art()->fault({.path = path}))}});
    }
}

} // namespace terrace
