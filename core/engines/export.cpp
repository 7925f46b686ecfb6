#include "engines/export.h"

#include "engines/json_export.h"
#include "formats/file_error.h"
#include "formats/safe_file.h"

#include <QCoreApplication>
#include <QDir>

namespace terrace {

ExportResult exportScene(const Stage& stage, ExportTarget, Progress* progress)
{
    return {jsonFiles(makeBundle(stage, progress))};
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
