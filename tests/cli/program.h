#pragma once

#include <QStringList>

namespace terrace::test {

struct Outcome {
    int status = -1; ///< -1 if it crashed or hung.
    QString output;
    QString errors;
};

/// Runs the built `terrace` with no display to be had.
Outcome runTerrace(const QStringList& arguments);

} // namespace terrace::test
