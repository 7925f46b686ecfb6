#pragma once

#include "model/export_settings.h"

#include <QString>

namespace terrace {

/// How this user last exported a project. It is kept with their preferences, since their game may lie anywhere.
struct ProjectExportChoice {
    QString folder{}; ///< Empty if they never have.
    ExportSettings settings{};
};

ProjectExportChoice lastExportOf(const QString& project);
void rememberExportOf(const QString& project, const ProjectExportChoice& choice);

} // namespace terrace
