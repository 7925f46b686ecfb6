#include "formats/syntax/document.h"

#include "formats/safe_file.h"
#include "formats/syntax/xml.h"

#include <QStringDecoder>
#include <QXmlStreamReader>

namespace terrace::files {
namespace {

/// XML may name an older encoding for itself.
QByteArray fromDeclaredEncoding(const QByteArray& xml)
{
    QXmlStreamReader head(QString::fromLatin1(xml.left(200)));
    head.readNext();
    const auto encoding = QStringConverter::encodingForName(head.documentEncoding().toLatin1().constData());
    return encoding == QStringConverter::Latin1 ? QString::fromLatin1(xml).toUtf8() : xml;
}

std::variant<Node, Json> parseText(const QByteArray& utf8, bool wasDecoded, Progress* progress)
{
    const std::string_view text(utf8.data(), utf8.size());
    const std::size_t start = text.find_first_not_of(" \t\r\n");
    if (start == std::string_view::npos)
        fail({}, QCoreApplication::translate("Files", "the file is empty"));
    if (text[start] == '{')
        return parseJson(text, progress, parsingShare);
    if (text[start] != '<')
        fail({}, QCoreApplication::translate("Files", "this is neither a Terrace scene nor a Tiled file"));
    // XML allows nothing before its declaration.
    const bool strayStart = start > 0 && text.substr(start).starts_with("<?xml");
    const QByteArray xml = strayStart ? utf8.mid(static_cast<qsizetype>(start)) : utf8;
    return parseXml(wasDecoded ? xml : fromDeclaredEncoding(xml), progress, parsingShare);
}

/// Fails at the first of the marks that version control leaves around a conflict, even if some were removed.
void failIfUnmerged(std::string_view text)
{
    int number = 1;
    for (std::size_t start = 0; start < text.size(); ++number) {
        const std::string_view line = text.substr(start, text.find('\n', start) - start);
        start += line.size() + 1;
        const bool isBare = line.starts_with("=======") && line.find_first_not_of("=\r") == std::string_view::npos;
        // A text in XML may well have a line of equals signs.
        if (line.starts_with("<<<<<<<") || line.starts_with(">>>>>>>") || line.starts_with("|||||||")
            || (isBare && text.starts_with('{'))) {
            fail({number},
                 QCoreApplication::translate("Files",
                                             "the file has an unresolved merge; keep the lines that you want, and "
                                             "remove those that begin with <<<<<<<, ======= and >>>>>>>"));
        }
    }
}

} // namespace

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
        try {
            return parseText(utf8, utf8.size() != bytes.size(), progress);
        } catch (const FileError&) {
            failIfUnmerged({utf8.data(), static_cast<std::size_t>(utf8.size())});
            throw;
        }
    });
}

} // namespace terrace::files
