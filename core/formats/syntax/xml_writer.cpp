#include "formats/syntax/xml.h"
#include "model/job_scope.h"

#include <QIODevice>
#include <QXmlStreamWriter>

#include <algorithm>

namespace terrace::files {
namespace {

/// What is written to it is added to a string.
class StringDevice final : public QIODevice {
public:
    explicit StringDevice(std::string& text)
        : m_text(text)
    {
        QIODevice::open(WriteOnly | Unbuffered);
    }

    bool isSequential() const override { return true; }

private:
    qint64 readData(char* /*data*/, qint64 /*size*/) override { return -1; }

    qint64 writeData(const char* data, qint64 size) override
    {
        m_text.append(data, static_cast<std::size_t>(size));
        return size;
    }

    std::string& m_text;
};

/// Qt takes any name on trust.
bool isXmlName(std::string_view name)
{
    const auto starts = [](char c) {
        return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_' || static_cast<unsigned char>(c) > 127;
    };
    const auto follows = [&](char c) {
        return starts(c) || (c >= '0' && c <= '9') || c == '.' || c == '-' || c == ':';
    };
    return !name.empty() && starts(name.front()) && std::ranges::all_of(name, follows);
}

/// Room that is set aside and not used costs nothing, while growing copies all that was written.
std::size_t roughLength(const Node& node)
{
    std::size_t length = 32 + 20 * node.attributes.size() + node.text.size() + 5 * node.gids.size();
    for (const Node& child : node.children)
        length += roughLength(child);
    return length;
}

/// Lays a tree out as Tiled does. Qt's own indenting would add to the text of an element that has children too.
class NodeWriter {
public:
    explicit NodeWriter(XmlText& out)
        : m_out(out)
        , m_device(out.text)
        , m_xml(&m_device)
    {
    }

    void writeDocument(const Node& root)
    {
        m_xml.writeStartDocument();
        writeElement(root, "\n", false);
        m_xml.writeEndDocument();
        if (!m_out.text.ends_with('\n'))
            m_xml.writeCharacters("\n");
        m_out.whole = m_out.whole && !m_xml.hasError();
    }

private:
    bool mayWrite(std::string_view name)
    {
        const bool may = isXmlName(name);
        m_out.whole = m_out.whole && may;
        return may;
    }

    /// Qt would leave the control characters out itself, but then write nothing more.
    QString withoutControls(const std::string& text)
    {
        const auto isControl = [](QChar c) {
            return (c.unicode() < ' ' && !isSpace(c.toLatin1())) || c.unicode() >= 0xFFFE;
        };
        QString result = QString::fromStdString(text);
        if (std::ranges::any_of(std::as_const(result), isControl)) {
            result.removeIf(isControl);
            m_out.whole = false;
        }
        return result;
    }

    /// A reader would turn a bare carriage return into a line feed.
    void writeText(const QString& text)
    {
        qsizetype start = 0;
        for (qsizetype at = 0; at < text.size(); ++at) {
            if (text[at] == u'\r' || text[at] == u'\t') {
                m_xml.writeCharacters(text.mid(start, at - start));
                m_xml.writeEntityReference('#' + QString::number(text[at].unicode()));
                start = at + 1;
            }
        }
        m_xml.writeCharacters(text.mid(start));
    }

    void writeCsv(std::span<const std::uint32_t> gids, int rowLength)
    {
        const std::size_t length = rowLength > 0 ? rowLength : gids.size();
        std::string row;
        for (std::size_t first = 0; first < gids.size(); first += length) {
            row.clear();
            appendGidList(row, gids.subspan(first, std::min(length, gids.size() - first)), 0, "\n");
            row += first + length < gids.size() ? ',' : '\n';
            m_xml.writeCharacters(QString::fromLatin1(row.data(), std::ssize(row)));
        }
    }

    void writeTileElements(const Gids& gids, const QString& lineStart)
    {
        const QString indent = lineStart + ' ';
        for (const std::uint32_t gid : gids) {
            m_xml.writeCharacters(indent);
            m_xml.writeEmptyElement(QStringLiteral("tile"));
            if (gid)
                m_xml.writeAttribute(QStringLiteral("gid"), QString::number(gid));
        }
        m_xml.writeCharacters(lineStart);
    }

    void writeElement(const Node& node, const QString& lineStart, bool csv)
    {
        stopIfCancelled();
        if (!mayWrite(node.tag))
            return;
        m_xml.writeCharacters(lineStart);
        m_xml.writeStartElement(QString::fromStdString(node.tag));
        for (const Attribute& attribute : node.attributes) {
            if (mayWrite(attribute.name))
                m_xml.writeAttribute(QString::fromStdString(attribute.name), withoutControls(attribute.value));
        }
        csv = csv || (node.tag == "data" && node.at("encoding") == "csv");
        if (csv)
            writeCsv(node.gids, node.rowLength);
        else if (!node.gids.empty())
            writeTileElements(node.gids, lineStart);
        if (!node.text.empty())
            writeText(withoutControls(node.text));
        const bool indents = node.text.empty() && !node.children.empty();
        const QString childStart = indents ? QString(lineStart + ' ') : QString();
        for (const Node& child : node.children)
            writeElement(child, childStart, csv);
        if (indents)
            m_xml.writeCharacters(lineStart);
        m_xml.writeEndElement();
    }

    XmlText& m_out;
    StringDevice m_device;
    QXmlStreamWriter m_xml;
};

} // namespace

XmlText writeXml(const Node& root)
{
    XmlText out;
    out.text.reserve(roughLength(root));
    NodeWriter(out).writeDocument(root);
    return out;
}

} // namespace terrace::files
