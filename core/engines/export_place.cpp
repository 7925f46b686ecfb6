#include "engines/export_place.h"

#include <QDir>

namespace terrace {

std::string ExportPlace::nameOfMap(const std::string& path) const
{
    const QString file = QString::fromStdString(path);
    return (file.isEmpty() ? QString() : mapNames ? mapNames(file) : QFileInfo(file).completeBaseName()).toStdString();
}

std::string ExportPlace::pathOfFile(const std::string& path) const
{
    const QString file = QString::fromStdString(path);
    if (file.isEmpty() || file.contains("://"))
        return path;
    return (root.isEmpty() ? QFileInfo(file).fileName() : QDir(root).relativeFilePath(file)).toStdString();
}

} // namespace terrace
