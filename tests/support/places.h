#pragma once

#include <QString>

namespace terrace::test {

/// A path in the checkout.
QString sourcePath(const QString& relative);

/// The `terrace` program that was built with the tests.
QString programPath();

/// Other people's maps and art, in ../shared/corpus or the folder that TERRACE_CORPUS names; empty without it.
QString corpusPath(const QString& relative = {});

} // namespace terrace::test
