#include "projects/project_check.h"

#include "formats/paths.h"
#include "model/field.h"
#include "reports/problem_report.h"

#include <QJsonArray>

namespace terrace {
namespace {

constexpr ProblemKind unreadableMap{
    .key = "unreadable-map",
    .heading = translatable("ProblemReport", "Maps that can't be read (%1)"),
    .describe = [](const Scene&, const Problem& problem) -> Words {
        return {translatable("ProblemReport", "The map can't be read: %1"), problem.words};
    },
};

class FilesAround final : public Surroundings {
public:
    FilesAround(const ProjectMaps& maps, const QString& ownPath)
        : m_maps(maps)
        , m_ownPath(ownPath.isEmpty() ? QString() : files::realPath(ownPath))
    {
    }

    bool fileExists(const std::string& path) const override
    {
        // Addresses, such as an engine's `res://`, and other machines' files are not looked up.
        return path.find("://") != std::string::npos || files::isOnNetwork(path)
            || QFileInfo::exists(QString::fromStdString(path));
    }

    std::shared_ptr<const MapIndex> map(const std::string& path) const override
    {
        return m_maps.index(QString::fromStdString(path));
    }

    std::vector<std::string> otherMaps() const override
    {
        std::vector<std::string> others;
        for (const QString& path : m_maps.realPaths()) {
            if (path != m_ownPath)
                others.push_back(path.toStdString());
        }
        return others;
    }

private:
    const ProjectMaps& m_maps;
    QString m_ownPath;
};

MapProblems checkMapFile(const QString& path, const ProjectMaps& maps)
{
    MapProblems result{path};
    const auto take = [&](const Scene& scene, std::vector<Problem> problems) {
        result.faults = countFaults(problems);
        for (Problem& problem : problems) {
            ReportedProblem reported{{},
                                     ProblemReport::message(scene, problem),
                                     ProblemReport::lines(scene, problem),
                                     ProblemReport::entry(scene, problem)};
            reported.problem = std::move(problem);
            result.problems.push_back(std::move(reported));
        }
    };
    try {
        ProjectMaps::Map map = maps.load(path);
        result.warnings = std::move(map.warnings);
        take(map.stage->scene(), checkMap(*map.stage, path, maps));
    } catch (const FileError& error) {
        take(
            {},
            {{.kind = &unreadableMap, .path = path.toStdString(), .words = {verbatim(error.message().toStdString())}}});
    }
    return result;
}

} // namespace

std::vector<Problem> checkMap(const Stage& stage, const QString& path, const ProjectMaps& maps, Progress* progress)
{
    const FilesAround around(maps, path);
    return findProblems(stage, progress, &around);
}

std::vector<MapProblems> checkProject(const ProjectMaps& maps, Progress* progress)
{
    std::vector<MapProblems> found(maps.paths().size());
    maps.forEach(progress, [&](int number) { found[number] = checkMapFile(maps.paths()[number], maps); });
    return found;
}

QString projectReportText(const ProjectMaps& maps, const std::vector<MapProblems>& found)
{
    QString text;
    int faults = 0;
    for (const MapProblems& map : found) {
        const QString name = maps.relative(map.path);
        for (const ReportedProblem& problem : map.problems) {
            for (const QString& line : problem.lines)
                text += name + ": " + line + '\n';
        }
        faults += map.faults;
    }
    return text + ProblemReport::tr("%n map(s) checked.", nullptr, static_cast<int>(found.size())) + '\n'
        + ProblemReport::total(faults);
}

QString projectReportJson(const ProjectMaps& maps, const std::vector<MapProblems>& found)
{
    QJsonArray names;
    std::vector<std::pair<Severity, QJsonObject>> entries;
    for (const MapProblems& map : found) {
        const QString name = maps.relative(map.path);
        names.append(name);
        for (const ReportedProblem& each : map.problems)
            entries.emplace_back(each.problem.kind->severity, each.entry).second["map"] = name;
    }
    return ProblemReport::json(entries, {{"maps", names}});
}

} // namespace terrace
