#include "analysis/checks/checks.h"

#include "art/missing_art.h"

namespace terrace {

void checkMissingArt(const Survey& survey, std::vector<Problem>& problems)
{
    const Scene& scene = survey.stage.scene();
    for (const std::string& path : missingArt(scene, *survey.stage.art())) {
        const bool tileset =
            std::ranges::any_of(scene.tilesets, [&](const auto& each) { return each->sourcePath == path; });
        problems.push_back({.kind = ProblemKind::MissingArt,
                            .path = path,
                            .fix = {tileset ? Fix::Kind::LocateTileset : Fix::Kind::LocatePicture},
                            .cause = tileset ? std::string() : survey.stage.art()->fault({.path = path})});
    }
}

} // namespace terrace
