#include "formats/file_error.h"

#include <QDir>

namespace terrace {

QString FileNote::message() const
{
    const QString file = QDir::toNativeSeparators(path);
    return (place.isEmpty() ? file : file + ", " + place) + ": " + cause;
}

FileError::FileError(const QString& path, const QString& place, const QString& cause)
    : std::runtime_error(FileNote{path, place, cause}.message().toStdString())
    , m_note{path, place, cause}
{
}

} // namespace terrace
