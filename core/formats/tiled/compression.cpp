#include "formats/tiled/compression.h"

#include <algorithm>
#include <new>

#define ZLIB_CONST
#include <zlib.h>
#include <zstd.h>

namespace terrace::files {
namespace {

/// zlib's default, 6, takes six times as long and saves little.
constexpr int packingLevel = 2;
constexpr int gzipHeader = 16;
constexpr int eitherHeader = 32;

void aim(z_stream& stream, std::string_view from, std::span<char> to)
{
    stream.next_in = reinterpret_cast<const Bytef*>(from.data());
    stream.avail_in = static_cast<uInt>(from.size());
    stream.next_out = reinterpret_cast<Bytef*>(to.data());
    stream.avail_out = static_cast<uInt>(to.size());
}

} // namespace

bool isCompression(std::string_view method)
{
    return method.empty() || method == "zlib" || method == "gzip" || method == "zstd";
}

std::string packBytes(std::string_view bytes, std::string_view method)
{
    if (method.empty())
        return std::string(bytes);
    std::string packed;
    if (method == "zstd") {
        packed.resize(ZSTD_compressBound(bytes.size()));
        const std::size_t size = ZSTD_compress(packed.data(), packed.size(), bytes.data(), bytes.size(), packingLevel);
        if (ZSTD_isError(size))
            throw std::bad_alloc();
        packed.resize(size);
        return packed;
    }
    constexpr int memoryLevel = 8;
    z_stream stream{};
    if (deflateInit2(&stream, packingLevel, Z_DEFLATED, MAX_WBITS + (method == "gzip" ? gzipHeader : 0), memoryLevel,
                     Z_DEFAULT_STRATEGY)
        != Z_OK)
        throw std::bad_alloc();
    packed.resize(deflateBound(&stream, static_cast<uLong>(bytes.size())));
    aim(stream, bytes, packed);
    deflate(&stream, Z_FINISH);
    packed.resize(stream.total_out);
    deflateEnd(&stream);
    return packed;
}

bool unpackBytes(std::string_view stream, std::string_view method, std::span<char> bytes)
{
    if (method.empty()) {
        std::ranges::copy(stream.substr(0, bytes.size()), bytes.begin());
        return stream.size() == bytes.size();
    }
    if (method == "zstd")
        return ZSTD_decompress(bytes.data(), bytes.size(), stream.data(), stream.size()) == bytes.size();
    z_stream inflater{};
    if (inflateInit2(&inflater, MAX_WBITS + eitherHeader) != Z_OK)
        throw std::bad_alloc();
    aim(inflater, stream, bytes);
    const bool whole = inflate(&inflater, Z_FINISH) == Z_STREAM_END && inflater.avail_out == 0;
    inflateEnd(&inflater);
    return whole;
}

} // namespace terrace::files
