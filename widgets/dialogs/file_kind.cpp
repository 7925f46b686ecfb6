#include "dialogs/file_kind.h"

#include "formats/file_content.h"

#include <QFileInfo>
#include <QImageReader>

namespace terrace {

FileKind kindOfFile(const QString& path)
{
    const QFileInfo info(path);
    const QString suffix = info.suffix().toLower();
    if (QImageReader::supportedImageFormats().contains(suffix.toLatin1()))
        return FileKind::Picture;
    return contentForName(path) == FileContent::Tileset || contentOfFile(path) == FileContent::Tileset
        ? FileKind::Tileset
        : FileKind::Scene;
}

QString picturePatterns()
{
    return "*." + QString::fromLatin1(QImageReader::supportedImageFormats().join(" *."));
}

} // namespace terrace
