#include "formats/syntax/document.h"

#include "formats/safe_file.h"
#include "formats/syntax/xml.h"

#include <QStringDecoder>

namespace terrace::files {

QByteArray asUtf8(const QByteArray& bytes)
{
    auto encoding = QStringConverter::encodingForData(bytes);
    if (!encoding && bytes.size() > 1 && (bytes[0] == 0) != (bytes[1] == 0))
        encoding = bytes[0] == 0 ? QStringConverter::Utf16BE : QStringConverter::Utf16LE;
    if (!encoding)
        return bytes;
    if (encoding == QStringConverter::Utf8)
        return bytes.mid(3);
    QStringDecoder decoder(*encoding);
    return QString(decoder(bytes)).toUtf8();
}

std::variant<Node, Json> parseFile(const QString& path, Progress* progress)
{
    return inFile(path, [&]() -> std::variant<Node, Json> {
        const QByteArray bytes = readFile(path);
        const QByteArray utf8 = asUtf8(bytes);
        const std::string_view text(utf8.data(), utf8.size());
        const std::size_t start = text.find_first_not_of(" \t\r\n");
        if (start == std::string_view::npos)
            fail({}, QCoreApplication::translate("Files", "the file is empty"));
        if (text[start] == '{')
            return parseJson(text, progress, parsingShare);
        if (text[start] != '<')
            fail({}, QCoreApplication::translate("Files", "this is neither a Terrace scene nor a Tiled file"));
        // XML names its own encoding, and allows nothing before that.
        const bool strayStart = start > 0 && text.substr(start).starts_with("<?xml");
        return parseXml(strayStart ? utf8.mid(static_cast<qsizetype>(start)) : bytes, progress, parsingShare);
    });
}

} // namespace terrace::files
