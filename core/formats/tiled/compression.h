#pragma once

#include <span>
#include <string>
#include <string_view>

namespace terrace::files {

/// `zlib`, `gzip`, `zstd`, or empty for none.
bool isCompression(std::string_view method);

std::string packBytes(std::string_view bytes, std::string_view method);

/// Whether the stream is whole and fills `bytes` exactly. It is never unpacked any further than that.
bool unpackBytes(std::string_view stream, std::string_view method, std::span<char> bytes);

} // namespace terrace::files
