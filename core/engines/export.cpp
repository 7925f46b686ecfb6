#include "engines/export.h"

#include "art/missing_art.h"
#include "engines/json_export.h"
#include "formats/file_error.h"
#include "formats/safe_file.h"

#include <QCoreApplication>
#include <QDir>

namespace terrace {

ExportResult exportScene(const Stage& stage, ExportTarget, Progress* progress)
{
    ExportResult result{jsonFiles(makeBundle(stage, progress))};
    for (const std::string& path : missingArt(stage.scene(), *stage.art())) {
        result.warnings << QCoreApplication::translate("Export", "%1 is missing, so what it shows was left out")
                               .arg(QFileInfo(QString::fromStdString(path)).fileName());
    }
    return result;
}

void writeExport(const ExportResult& result, const QString& folder)
{
    for (const ExportFile& file : result.files) {
        const QFileInfo target(QDir(folder).filePath(file.name));
        if (!QDir().mkpath(target.path()))
            throw FileError(target.path(), {}, QCoreApplication::translate("Files", "the folder can't be created"));
        writeFile(target.filePath(), file.bytes);
    }
}

} // namespace terrace
