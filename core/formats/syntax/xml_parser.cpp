#include "formats/syntax/xml.h"

#include <expat.h>

#include <algorithm>
#include <limits>
#include <memory>
#include <utility>

namespace terrace::files {
namespace {

/// Makes Nodes of what Expat reports.
class XmlBuilder {
public:
    explicit XmlBuilder(std::string_view text)
        : m_text(text)
    {
        if (!m_parser)
            throw std::bad_alloc();
        XML_SetUserData(parser(), this);
        XML_SetElementHandler(parser(), handler<&XmlBuilder::start>, handler<&XmlBuilder::end>);
        XML_SetCharacterDataHandler(parser(), handler<&XmlBuilder::characters>);
        // Entities may make a file twice as long, or a megabyte long.
        XML_SetBillionLaughsAttackProtectionMaximumAmplification(parser(), 2);
        XML_SetBillionLaughsAttackProtectionActivationThreshold(parser(), 1 << 20);
    }

    void read(std::string_view block, bool isLast)
    {
        if (XML_Parse(parser(), block.data(), static_cast<int>(block.size()), isLast) == XML_STATUS_OK)
            return;
        if (m_thrown)
            std::rethrow_exception(m_thrown);
        const XML_Error error = XML_GetErrorCode(parser());
        if (error == XML_ERROR_NO_MEMORY)
            throw std::bad_alloc();
        if (error == XML_ERROR_NO_ELEMENTS || error == XML_ERROR_UNCLOSED_TOKEN || error == XML_ERROR_PARTIAL_CHAR
            || error == XML_ERROR_UNCLOSED_CDATA_SECTION)
            fail(place(), QCoreApplication::translate("Files", "the file ends too early"));
        fail(place(), QCoreApplication::translate("Files", "this is not valid XML: %1").arg(XML_ErrorString(error)));
    }

    Node takeRoot() { return std::move(m_open.front().children.front()); }

private:
    /// Expat is C, so an exception waits here until it has returned.
    template <auto member, typename... Arguments>
    static void XMLCALL handler(void* data, Arguments... arguments)
    {
        auto& builder = *static_cast<XmlBuilder*>(data);
        try {
            if (!builder.m_thrown)
                (builder.*member)(arguments...);
        } catch (...) {
            builder.m_thrown = std::current_exception();
            XML_StopParser(builder.parser(), XML_FALSE);
        }
    }

    XML_Parser parser() const { return m_parser.get(); }

    Place place() const
    {
        return {static_cast<int>(XML_GetCurrentLineNumber(parser())),
                static_cast<int>(XML_GetCurrentColumnNumber(parser())) + 1};
    }

    /// The line on which the current tag ends.
    Place placeOfContent() const
    {
        const std::string_view tag =
            m_text.substr(XML_GetCurrentByteIndex(parser()), XML_GetCurrentByteCount(parser()));
        Place content = place();
        content.line += static_cast<int>(std::ranges::count(tag, '\n'));
        return content;
    }

    void start(const char* tag, const char** namesAndValues)
    {
        // Room for the deepest groups, holding the deepest properties.
        constexpr std::size_t deepest = 400;
        if (m_open.size() > deepest)
            failTooDeep(place());
        dropIndent();
        Node& node = m_open.emplace_back(Node{.tag = tag, .place = placeOfContent()});
        const int count = XML_GetSpecifiedAttributeCount(parser());
        node.attributes.reserve(count / 2);
        for (int i = 0; i < count; i += 2)
            node.attributes.push_back({namesAndValues[i], namesAndValues[i + 1]});
    }

    void end(const char* /*tag*/)
    {
        if (!m_open.back().children.empty())
            dropIndent();
        Node node = std::move(m_open.back());
        m_open.pop_back();
        Node& parent = m_open.back();
        m_textStart = parent.text.size();
        if (node.tag == "tile" && (parent.tag == "data" || parent.tag == "chunk")) {
            constexpr Range anyGid{0, std::numeric_limits<std::uint32_t>::max()};
            parent.gids.push_back(static_cast<std::uint32_t>(node.takeNumber("gid", anyGid)));
        } else {
            parent.children.push_back(std::move(node));
        }
    }

    void characters(const char* text, int length) { m_open.back().text.append(text, length); }

    /// Forgets the text since the last tag, if it is only white space.
    void dropIndent()
    {
        std::string& text = m_open.back().text;
        if (isBlank(std::string_view(text).substr(m_textStart)))
            text.resize(m_textStart);
        m_textStart = 0;
    }

    std::string_view m_text;
    std::unique_ptr<XML_ParserStruct, decltype(&XML_ParserFree)> m_parser{XML_ParserCreate("UTF-8"), XML_ParserFree};
    std::vector<Node> m_open{1}; ///< The elements that have begun, inside one that receives the root.
    std::size_t m_textStart = 0; ///< Where the text since the last tag begins, in that of the innermost element.
    std::exception_ptr m_thrown;
};

} // namespace

Node parseXml(const QByteArray& bytes, Progress* progress, double progressShare)
{
    const std::string_view text(bytes.data(), bytes.size());
    // Expat copies each block, and begins again at a tag that the block cuts, so they are neither vast nor many.
    const std::size_t blockSize = std::max<std::size_t>(1 << 18, text.size() / 32);
    XmlBuilder builder(text);
    std::size_t at = 0;
    for (; text.size() - at > blockSize; at += blockSize) {
        report(progress, progressShare * static_cast<double>(at) / static_cast<double>(text.size()));
        builder.read(text.substr(at, blockSize), false);
    }
    builder.read(text.substr(at), true);
    report(progress, progressShare);
    return builder.takeRoot();
}

} // namespace terrace::files
