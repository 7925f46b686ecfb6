#include "formats/file_stamp.h"

#include "formats/file_error.h"
#include "formats/paths.h"
#include "formats/safe_file.h"

#include <QDateTime>
#include <QFileInfo>

#include <optional>

namespace terrace {

QString stampOf(const QString& path)
{
    const QFileInfo file(path);
    return file.isFile() ? QString("%1 bytes at %2").arg(file.size()).arg(file.lastModified().toMSecsSinceEpoch())
                         : QString();
}

bool writeWithBackup(const QString& path, bool required, const std::function<void()>& write)
{
    if (!QFileInfo(path).isFile()) {
        write();
        return true;
    }
    std::optional<QByteArray> before;
    // The paths in a backup are right only beside the real file.
    const QString backup = files::linkTarget(path) + ".bak";
    const auto keep = [&] {
        writeFile(backup, before.value_or(QByteArray()));
        QFile::setPermissions(backup, QFile::permissions(path));
    };
    if (required || QFileInfo(path).isReadable())
        before = readFile(path);
    if (required)
        keep();
    write();
    try {
        // Saving the same thing twice must not push out the version before it.
        if (!required && before && *before != readFile(path))
            keep();
        return before.has_value();
    } catch (const FileError&) {
        return false;
    }
}

} // namespace terrace
