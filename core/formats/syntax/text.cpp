#include "formats/syntax/text.h"

#include "model/value_text.h"

#include <QByteArray>

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

namespace terrace::files {

std::optional<double> parseNumber(std::string_view text)
{
    int whole = 0;
    const char* end = text.data() + text.size();
    if (const auto read = std::from_chars(text.data(), end, whole); read.ec == std::errc() && read.ptr == end)
        return whole;
    bool ok = false;
    const double number = QByteArray::fromRawData(text.data(), std::ssize(text)).toDouble(&ok);
    return ok && std::isfinite(number) ? std::optional(number) : std::nullopt;
}

std::string numberText(double number)
{
    return spelledNumber(number);
}

bool isBlank(std::string_view text)
{
    return std::ranges::all_of(text, isSpace);
}

std::vector<std::string_view> split(std::string_view text, char separator)
{
    std::vector<std::string_view> pieces;
    for (std::size_t start = 0; start <= text.size();) {
        const std::size_t end = std::min(text.find(separator, start), text.size());
        pieces.push_back(text.substr(start, end - start));
        start = end + 1;
    }
    return pieces;
}

std::optional<std::string> fromBase64(std::string_view text)
{
    QByteArray packed(text.data(), std::ssize(text));
    packed.removeIf(isSpace);
    const auto bytes = QByteArray::fromBase64Encoding(std::move(packed), QByteArray::AbortOnBase64DecodingErrors);
    return bytes ? std::optional(bytes.decoded.toStdString()) : std::nullopt;
}

std::string toBase64(std::string_view bytes)
{
    return QByteArray::fromRawData(bytes.data(), std::ssize(bytes)).toBase64().toStdString();
}

namespace {

/// Reads a tile number however it is spelt, such as 1.0 or 2.5e1, and moves `at` past it.
bool readFractionalGid(const char*& at, const char* end, std::uint32_t& gid)
{
    double number = 0;
    const auto read = std::from_chars(at, end, number);
    if (read.ec != std::errc() || number != std::floor(number) || number > std::numeric_limits<std::uint32_t>::max())
        return false;
    gid = static_cast<std::uint32_t>(number);
    at = read.ptr;
    return true;
}

} // namespace

std::size_t readGidList(std::string_view text, Gids& gids)
{
    const char* at = text.data();
    const char* end = at + text.size();
    const auto skipSpace = [&] {
        while (at != end && isSpace(*at))
            ++at;
    };
    for (;; ++at) {
        skipSpace();
        std::uint32_t gid = 0;
        const auto read = std::from_chars(at, end, gid);
        if (read.ec != std::errc())
            break;
        if (read.ptr != end && *read.ptr == ',') {
            gids.push_back(gid);
            at = read.ptr;
            continue;
        }
        if (!readFractionalGid(at, end, gid))
            break;
        gids.push_back(gid);
        skipSpace();
        if (at == end || *at != ',')
            break;
    }
    return static_cast<std::size_t>(at - text.data());
}

void appendGidList(std::string& out, std::span<const std::uint32_t> gids, int rowLength, std::string_view rowStart)
{
    constexpr std::size_t longestGid = 11;
    const std::size_t length = rowLength > 0 ? rowLength : gids.size();
    std::string row(length * longestGid, ' ');
    for (std::size_t first = 0; first < gids.size(); first += length) {
        char* at = row.data();
        for (const std::uint32_t gid : gids.subspan(first, std::min(length, gids.size() - first))) {
            if (gid < 10)
                *at++ = static_cast<char>('0' + gid);
            else
                at = std::to_chars(at, at + longestGid, gid).ptr;
            *at++ = ',';
        }
        out.append(rowStart).append(row.data(), first + length < gids.size() ? at : at - 1);
    }
}

} // namespace terrace::files
