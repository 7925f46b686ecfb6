#include "formats/file_content.h"

#include "formats/scene_formats.h"
#include "formats/syntax/document.h"

#include <QFile>
#include <QFileInfo>
#include <QRegularExpression>
#include <QXmlStreamReader>

#include <algorithm>
#include <array>

namespace terrace {
namespace {

constexpr qint64 peekedBytes = 1 << 20;

bool beginsAsPicture(const QByteArray& head)
{
    constexpr std::array signatures{"\x89PNG", "\xFF\xD8\xFF", "GIF8"};
    return std::ranges::any_of(signatures, [&](const char* signature) { return head.startsWith(signature); })
        || head.mid(8, 4) == "WEBP";
}

FileContent contentOfXml(const QByteArray& head)
{
    QXmlStreamReader xml(QString::fromUtf8(head));
    xml.readNextStartElement();
    if (xml.name() == u"tileset")
        return FileContent::Tileset;
    if (xml.name() == u"template")
        return FileContent::Template;
    if (xml.name() == u"map")
        return FileContent::Map;
    if (xml.name() == u"html" || head.left(15).toLower() == "<!doctype html>")
        return FileContent::Other;
    static const QRegularExpression mask(R"(\ssrc\s*=)", QRegularExpression::CaseInsensitiveOption);
    return mask.match(QString::fromUtf8(head)).hasMatch() ? FileContent::Map : FileContent::Other;
}

/// Goes by the first key that only one kind has. The text may be cut short or damaged, so it isn't parsed.
FileContent contentOfJson(const QByteArray& head)
{
    static const QRegularExpression sign(
        R"re((?<other>"format"\s*:\s*"terrace-|"\$schema"))re"
        R"re(|(?<map>"format"\s*:\s*"terrace"|"type"\s*:\s*"map"|"(infinite|layers|tilesets)"\s*:))re"
        R"re(|(?<tileset>"type"\s*:\s*"tileset"|"(tilecount|frames)"\s*:))re"
        R"re(|(?<template>"type"\s*:\s*"template"))re");
    const QRegularExpressionMatch first = sign.match(QString::fromUtf8(head));
    if (first.hasCaptured(u"map"))
        return FileContent::Map;
    if (first.hasCaptured(u"tileset"))
        return FileContent::Tileset;
    return first.hasCaptured(u"template") ? FileContent::Template : FileContent::Other;
}

} // namespace

FileContent contentForName(const QString& path)
{
    const QString ending = QFileInfo(path).suffix().toLower();
    const auto isAmong = [&](const QStringList& endings) { return endings.contains(ending); };
    if (ending == "json") // Any kind may have it.
        return FileContent::Other;
    if (formatForName(path))
        return FileContent::Map;
    if (tilesetFormatForName(path))
        return FileContent::Tileset;
    if (isAmong({"tx", "tj"}))
        return FileContent::Template;
    return isAmong({"png", "jpg", "jpeg", "gif", "bmp", "webp", "tga", "tif", "tiff", "svg", "psd", "kra", "xcf", "ase",
                    "aseprite"})
        ? FileContent::Picture
        : FileContent::Other;
}

FileContent contentOfFile(const QString& path)
{
    if (!QFileInfo(path).isFile())
        return FileContent::Other;
    QFile file(path);
    const QByteArray head = file.open(QIODevice::ReadOnly) ? file.read(peekedBytes) : QByteArray();
    if (beginsAsPicture(head))
        return FileContent::Picture;
    const QByteArray text = files::asUtf8(head).trimmed();
    FileContent content = FileContent::Other;
    if (text.startsWith('<'))
        content = contentOfXml(text);
    else if (text.startsWith('{'))
        content = contentOfJson(text);
    return content == FileContent::Other ? contentForName(file.fileName()) : content;
}

} // namespace terrace
