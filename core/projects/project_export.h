#pragma once

#include "engines/export.h"
#include "engines/exporters.h"
#include "formats/overwriting.h"
#include "projects/project_maps.h"

namespace terrace {

/// Names each map by its path from the project's folder, without its ending unless that tells it from another.
/// `path` is empty for a scene that was never saved.
ExportPlace exportPlaceOf(const ProjectMaps& maps, const QString& path);

struct ProjectExport {
    QStringList warnings{};
    SourceFiles sources{};
};

/// Each map in a folder of its name, beside one copy of the scripts, or for `json` a `project.json`. `adjust` changes
/// each map's settings. With `only`, the other maps are left out. Throws FileError for a map that can't be read.
ProjectExport exportProject(const ProjectMaps& maps, const Exporter& exporter,
                            const std::function<void(ExportSettings&)>& adjust, ExportSink& sink,
                            Progress* progress = nullptr, const QString& only = {});

} // namespace terrace
