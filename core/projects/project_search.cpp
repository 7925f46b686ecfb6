#include "projects/project_search.h"

#include "reports/problem_report.h"

namespace terrace {
namespace {

MapMatches searchMapFile(const QString& path, const ProjectMaps& maps, const Search& search)
{
    MapMatches matches{path};
    try {
        const std::shared_ptr<const Stage> stage = maps.load(path).stage;
        std::vector<int> ids = search.props(stage->scene());
        matches.count = static_cast<int>(ids.size());
        ids.resize(std::min(matches.count, mostMatchesInAMap));
        for (const int id : ids) {
            const Stage::PlacedProp placed = stage->prop(id);
            matches.props.push_back({id, ProblemReport::nameOf(stage->scene(), {.propId = id}),
                                     QString::fromStdString(placed.layer->layer->name), placed.bounds()});
        }
    } catch (const FileError& error) {
        matches.fault = error.message();
    }
    return matches;
}

} // namespace

std::vector<MapMatches> searchProject(const ProjectMaps& maps, const Search& search, Progress* progress)
{
    std::vector<MapMatches> found(maps.paths().size());
    maps.forEach(progress, [&](int number) { found[number] = searchMapFile(maps.paths()[number], maps, search); });
    std::erase_if(found, [](const MapMatches& map) { return map.count == 0 && map.fault.isEmpty(); });
    return found;
}

} // namespace terrace
