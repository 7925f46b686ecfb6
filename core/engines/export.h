#pragma once

#include "draw/stage.h"
#include "model/progress.h"

#include <QByteArray>
#include <QStringList>

namespace terrace {

enum class ExportTarget { Json };

struct ExportFile {
    QString name; ///< Relative to the export's folder.
    QByteArray bytes;
};

struct ExportResult {
    std::vector<ExportFile> files{};
    QStringList warnings{};
};

/// Makes the files of an export, in the scene's own order. Writes nothing.
ExportResult exportScene(const Stage& stage, ExportTarget target, Progress* progress = nullptr);

/// Creates the folder if need be. Throws FileError.
void writeExport(const ExportResult& result, const QString& folder);

} // namespace terrace
