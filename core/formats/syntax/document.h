#pragma once

#include "formats/syntax/json.h"
#include "formats/syntax/node.h"

#include <variant>

namespace terrace::files {

/// The share of loading that parsing takes, as Progress hears of it.
constexpr double parsingShare = 0.7;

/// The text of a file in UTF-8 or UTF-16, with no byte order mark.
QByteArray asUtf8(const QByteArray& bytes);

/// Parses a file as XML or as JSON, by how it begins; either may be in UTF-8 or UTF-16. Throws FileError.
std::variant<Node, Json> parseFile(const QString& path, Progress* progress = nullptr);

} // namespace terrace::files
