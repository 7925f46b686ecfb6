#include "forms/file_kind.h"

#include "formats/atlas_file.h"
#include "formats/file_content.h"
#include "formats/file_error.h"

#include <QFileInfo>
#include <QImageReader>

namespace terrace {
namespace {

bool listsFrames(const QFileInfo& file)
{
    // A larger file is a map, and is not parsed just to learn that.
    constexpr qint64 longestList = 2 << 20;
    try {
        return file.isFile() && file.size() <= longestList && loadAtlasFile(file.filePath()).has_value();
    } catch (const FileError&) {
        return false;
    }
}

} // namespace

FileKind kindOfFile(const QString& path)
{
    const QFileInfo info(path);
    const QString suffix = info.suffix().toLower();
    if (info.isDir() || QImageReader::supportedImageFormats().contains(suffix.toLatin1()) || listsFrames(info))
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
