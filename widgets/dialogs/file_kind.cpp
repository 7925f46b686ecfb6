#include "dialogs/file_kind.h"

#include <QFile>
#include <QFileInfo>
#include <QImageReader>
#include <QJsonDocument>
#include <QJsonObject>
#include <QXmlStreamReader>

namespace terrace {
namespace {

/// Larger files are not parsed just to learn their kind.
constexpr qint64 maxPeekedBytes = 2 << 20;

bool holdsTileset(const QFileInfo& info)
{
    QFile file(info.filePath());
    if (!info.isFile() || info.size() > maxPeekedBytes || !file.open(QIODevice::ReadOnly))
        return false;
    const QByteArray bytes = file.readAll();
    if (QXmlStreamReader xml(bytes); xml.readNextStartElement())
        return xml.name() == u"tileset";
    const QJsonObject json = QJsonDocument::fromJson(bytes).object();
    return json["type"] == "tileset" || json.contains("tilecount");
}

} // namespace

FileKind kindOfFile(const QString& path)
{
    const QFileInfo info(path);
    const QString suffix = info.suffix().toLower();
    if (QImageReader::supportedImageFormats().contains(suffix.toLatin1()))
        return FileKind::Picture;
    return suffix == "tsx" || suffix == "tsj" || holdsTileset(info) ? FileKind::Tileset : FileKind::Scene;
}

QString picturePatterns()
{
    return "*." + QString::fromLatin1(QImageReader::supportedImageFormats().join(" *."));
}

} // namespace terrace
