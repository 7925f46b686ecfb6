#include "formats/syntax/xml.h"

#include "model/job_scope.h"

#include <QBuffer>
#include <QXmlStreamReader>

#include <algorithm>
#include <limits>
#include <utility>

namespace terrace::files {
namespace {

std::string utf8Of(QStringView text)
{
    if (std::ranges::any_of(text, [](QChar c) { return c.unicode() > 127; }))
        return text.toUtf8().toStdString();
    std::string ascii(static_cast<std::size_t>(text.size()), ' ');
    std::ranges::transform(text, ascii.begin(), [](QChar c) { return static_cast<char>(c.unicode()); });
    return ascii;
}

Place placeIn(const QXmlStreamReader& xml)
{
    return {static_cast<int>(xml.lineNumber()), static_cast<int>(xml.columnNumber())};
}

Node startedElement(const QXmlStreamReader& xml)
{
    Node node{.tag = utf8Of(xml.qualifiedName()), .place = placeIn(xml)};
    const QXmlStreamAttributes attributes = xml.attributes();
    node.attributes.reserve(attributes.size());
    for (const QXmlStreamAttribute& attribute : attributes)
        node.attributes.push_back({utf8Of(attribute.qualifiedName()), utf8Of(attribute.value())});
    return node;
}

/// CSV cells are nearly all of a large map, and are read five times as fast without the XML reader. This cuts them
/// out beforehand, leaving their line breaks and a mark. Cells with any fault stay in, to be reported in place.
class CutCells {
public:
    explicit CutCells(const QByteArray& bytes)
    {
        constexpr std::string_view start = R"(<data encoding="csv">)";
        std::string_view text(bytes.data(), bytes.size());
        const bool mayBeQuoted = text.find("<![CDATA[") != std::string_view::npos;
        for (std::size_t at = 0; !mayBeQuoted && (at = text.find(start, at)) != std::string_view::npos;) {
            at += start.size();
            const std::string_view cells = text.substr(at, text.find('<', at) - at);
            Gids gids;
            gids.reserve(cells.size() / 2 + 1);
            if (readGidList(cells, gids) != cells.size() || !text.substr(at + cells.size()).starts_with("</data>"))
                continue;
            m_rest.append(text.data(), static_cast<qsizetype>(at) - 1).append(' ').append(mark).append("=\"");
            m_rest.append(QByteArray::number(m_cells.size())).append("\">");
            m_rest.append(QByteArrayView(cells.data(), std::ssize(cells)).count('\n'), '\n');
            m_cells.push_back(std::move(gids));
            text.remove_prefix(std::exchange(at, 0) + cells.size());
        }
        m_rest = m_cells.empty() ? bytes : m_rest.append(text.data(), std::ssize(text));
    }

    const QByteArray& rest() const { return m_rest; }

    void putBack(Node& node)
    {
        if (node.tag == "data" && !node.at(mark).empty())
            node.gids = std::move(m_cells[node.takeWhole(mark, {0, static_cast<double>(m_cells.size()) - 1})]);
    }

private:
    static constexpr const char* mark = "terrace.cut";

    QByteArray m_rest;
    std::vector<Gids> m_cells;
};

void addFinished(Node& parent, Node node)
{
    if (node.tag == "tile" && (parent.tag == "data" || parent.tag == "chunk")) {
        constexpr Range anyGid{0, std::numeric_limits<std::uint32_t>::max()};
        parent.gids.push_back(static_cast<std::uint32_t>(node.takeNumber("gid", anyGid)));
    } else {
        parent.children.push_back(std::move(node));
    }
    if (isBlank(parent.text))
        parent.text.clear();
}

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

void appendEscaped(XmlText& out, std::string_view text, bool inAttribute)
{
    for (const char c : text) {
        if (c == '&')
            out.text += "&amp;";
        else if (c == '<')
            out.text += "&lt;";
        else if (c == '>')
            out.text += "&gt;";
        else if (c == '"')
            out.text += "&quot;";
        else if (static_cast<unsigned char>(c) >= ' ' || (c == '\n' && !inAttribute))
            out.text += c;
        else if (isSpace(c))
            out.text += "&#" + std::to_string(c) + ';';
        else
            out.whole = false;
    }
}

/// Room that is set aside and not used costs nothing, while growing copies all that was written.
std::size_t roughLength(const Node& node)
{
    std::size_t length = 32 + 20 * node.attributes.size() + node.text.size() + 5 * node.gids.size();
    for (const Node& child : node.children)
        length += roughLength(child);
    return length;
}

void appendTileElements(std::string& out, const Gids& gids, std::string_view lineStart)
{
    for (const std::uint32_t gid : gids) {
        out.append(lineStart).append(gid ? " <tile gid=\"" : " <tile");
        if (gid)
            appendWhole(out, gid);
        out += gid ? "\"/>" : "/>";
    }
    out += lineStart;
}

void appendElement(XmlText& out, const Node& node, const std::string& lineStart, bool csv)
{
    stopIfCancelled();
    if (!isXmlName(node.tag)) {
        out.whole = false;
        return;
    }
    out.text.append(lineStart).append("<").append(node.tag);
    for (const Attribute& attribute : node.attributes) {
        if (!isXmlName(attribute.name)) {
            out.whole = false;
            continue;
        }
        out.text.append(" ").append(attribute.name).append("=\"");
        appendEscaped(out, attribute.value, true);
        out.text += '"';
    }
    if (node.text.empty() && node.children.empty() && node.gids.empty()) {
        out.text += "/>";
        return;
    }
    out.text += '>';
    csv = csv || (node.tag == "data" && node.at("encoding") == "csv");
    if (!node.gids.empty() && csv) {
        appendGidList(out.text, node.gids, node.rowLength, "\n");
        out.text += '\n';
    } else if (!node.gids.empty()) {
        appendTileElements(out.text, node.gids, lineStart);
    }
    appendEscaped(out, node.text, false);
    // Indenting would add to the text of an element that has some.
    const bool indents = node.text.empty() && !node.children.empty();
    for (const Node& child : node.children)
        appendElement(out, child, indents ? lineStart + ' ' : std::string(), csv);
    out.text.append(indents ? lineStart : std::string()).append("</").append(node.tag).append(">");
}

} // namespace

Node parseXml(const QByteArray& bytes, Progress* progress, double progressShare)
{
    // Room for the deepest groups, holding the deepest properties.
    constexpr std::size_t deepest = 400;
    CutCells cut(bytes);
    // Through a device the reader decodes a little at a time, not the whole file at once.
    QBuffer buffer;
    buffer.setData(cut.rest());
    buffer.open(QIODevice::ReadOnly);
    QXmlStreamReader xml(&buffer);
    xml.setNamespaceProcessing(false);

    std::vector<Node> open(1);
    while (!xml.atEnd()) {
        const QXmlStreamReader::TokenType token = xml.readNext();
        if (token == QXmlStreamReader::StartElement) {
            if (open.size() > deepest)
                failTooDeep(placeIn(xml));
            cut.putBack(open.emplace_back(startedElement(xml)));
        } else if (token == QXmlStreamReader::EndElement) {
            Node done = std::move(open.back());
            open.pop_back();
            addFinished(open.back(), std::move(done));
            report(progress, progressShare * static_cast<double>(buffer.pos()) / static_cast<double>(buffer.size()));
        } else if (token == QXmlStreamReader::Characters && (open.back().children.empty() || !xml.isWhitespace())) {
            std::string& text = open.back().text;
            text = text.empty() ? utf8Of(xml.text()) : std::move(text) + utf8Of(xml.text());
        }
    }
    if (xml.error() == QXmlStreamReader::PrematureEndOfDocumentError || (!xml.hasError() && open[0].children.empty()))
        fail(placeIn(xml), QCoreApplication::translate("Files", "the file ends too early"));
    if (xml.hasError())
        fail(placeIn(xml), QCoreApplication::translate("Files", "this is not valid XML: %1").arg(xml.errorString()));
    return std::move(open[0].children[0]);
}

XmlText writeXml(const Node& root)
{
    XmlText out{R"(<?xml version="1.0" encoding="UTF-8"?>)"};
    out.text.reserve(roughLength(root));
    appendElement(out, root, "\n", false);
    out.text += '\n';
    return out;
}

} // namespace terrace::files
