#pragma once

#include "analysis/problem.h"
#include "projects/project_maps.h"

#include <QJsonObject>

namespace terrace {

/// The problems of one scene, those that need other files included. `path` is empty for one that was never saved.
std::vector<Problem> checkMap(const Stage& stage, const QString& path, const ProjectMaps& maps,
                              Progress* progress = nullptr);

/// A problem in words, which need its scene no more. Its fix is good only for the scene as it was checked.
struct ReportedProblem {
    Problem problem{};
    QString message{};
    QStringList lines{}; ///< As `terrace check` prints it, with its fix.
    QJsonObject entry{}; ///< As `terrace check --json` does.
};

struct MapProblems {
    QString path{};
    std::vector<ReportedProblem> problems{}; ///< A map that can't be read has just the one, "unreadable-map".
    std::vector<FileNote> warnings{}; ///< What reading it had to say.
    int faults = 0;
};

/// One for each of `maps.paths()`. Throws Cancelled.
std::vector<MapProblems> checkProject(const ProjectMaps& maps, Progress* progress = nullptr);

/// A line for each problem, after its map's path, and one that counts them.
QString projectReportText(const ProjectMaps& maps, const std::vector<MapProblems>& found);
QString projectReportJson(const ProjectMaps& maps, const std::vector<MapProblems>& found);

} // namespace terrace
