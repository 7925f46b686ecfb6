#pragma once

#include <QStringList>

namespace terrace {

/// The one of `words` that `typed` is most likely a slip for; empty if none is close.
QString likeliestWord(const QString& typed, const QStringList& words);

} // namespace terrace
