#pragma once

#include "formats/syntax/node.h"
#include "model/progress.h"

namespace terrace::files {

/// Takes UTF-8, whatever the text declares.
/// Reports the share of the bytes that has been read, times `progressShare`. Throws FileError without a path.
Node parseXml(const QByteArray& bytes, Progress* progress = nullptr, double progressShare = 1);

struct XmlText {
    std::string text{};
    bool whole = true; ///< False if a name or a control character that XML can't hold was left out.
};

XmlText writeXml(const Node& root);

} // namespace terrace::files
