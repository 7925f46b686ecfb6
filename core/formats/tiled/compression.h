#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace terrace::files {

/// `zlib`, `gzip`, `zstd`, or empty for none.
bool isCompression(std::string_view method);

/// zlib's default, 6, takes six times as long and saves little.
constexpr int packingLevel = 2;

/// A level of -1 is the method's own default.
std::string packBytes(std::string_view bytes, std::string_view method, int level = packingLevel);

/// For a stream of unknown size. Nothing if it is damaged, or unpacks to more than 1 GiB.
std::optional<std::string> unpackAll(std::string_view stream, std::string_view method);

/// Whether the stream is whole and fills `bytes` exactly. It is never unpacked any further than that.
bool unpackBytes(std::string_view stream, std::string_view method, std::span<char> bytes);

} // namespace terrace::files
