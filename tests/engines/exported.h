#pragma once

#include "draw/stage.h"
#include "engines/export.h"

#include <QTemporaryDir>

namespace terrace::test {

/// An export in a folder of its own, and the scripts of tests/engines that run it.
class Exported {
public:
    struct Run {
        bool lacksProgram = false;
        bool succeeded = false;
        QStringList answers;
        QString errors;
    };

    Exported() = default;
    Exported(const Stage& stage, const QString& target);

    /// Runs a script of tests/engines with the folder and `more` as its arguments.
    Run run(const QString& script, const QStringList& questions = {}, const QStringList& more = {}) const;
    QString path(const QString& name) const { return m_folder.filePath(name); }

    QStringList files;
    QStringList warnings;

private:
    QTemporaryDir m_folder;
};

/// A built-in sample, such as "village".
std::shared_ptr<const Stage> sampleStage(const QString& name);
/// A sample, the "house" with ramps around it, or a seeded clutter on the grid of that name in `allGrids`, or on one of
/// `hexLayoutNames`.
std::shared_ptr<const Stage> namedStage(const QString& name);
QStringList hexLayoutNames();

/// The share of pixels that differ by more than rounding, once both pictures lie on black.
double wrongShare(const Picture& a, const Picture& b);

} // namespace terrace::test

/// Skips the test if the run lacked a program, and fails it if the run did.
#define TERRACE_REQUIRE_RUN(run)                                                                                       \
    do {                                                                                                               \
        if ((run).lacksProgram)                                                                                        \
            QSKIP(qPrintable((run).errors.trimmed()));                                                                 \
        QVERIFY2((run).succeeded, qPrintable((run).errors));                                                           \
    } while (false)
