#pragma once

#include <QString>

namespace terrace::test {

/// A path in the checkout.
QString sourcePath(const QString& relative);

/// The `terrace` program that was built with the tests.
QString programPath();

/// Other people's maps and art, in `../shared/corpus` beside the checkout; empty where that is absent.
QString corpusPath(const QString& relative = {});

} // namespace terrace::test
