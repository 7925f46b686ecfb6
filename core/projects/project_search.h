#pragma once

#include "projects/project_maps.h"
#include "reports/search.h"

namespace terrace {

struct FoundProp {
    int id = 0;
    QString name{}; ///< As `ProblemReport::nameOf` gives it.
    QString layer{}; ///< Its name.
    Rect place{}; ///< Scene pixels.
};

struct MapMatches {
    QString path{};
    std::vector<FoundProp> props{}; ///< The first `mostMatchesInAMap`.
    int count = 0;
    QString fault{}; ///< Why the map could not be searched.
};

constexpr int mostMatchesInAMap = 1000;

/// The maps that have a match or a fault, in the order of their paths. Throws Cancelled.
std::vector<MapMatches> searchProject(const ProjectMaps& maps, const Search& search, Progress* progress = nullptr);

} // namespace terrace
