#pragma once

#include "analysis/problem.h"

#include <QCoreApplication>
#include <QJsonObject>

namespace terrace {

/// Problems in words, as plain text.
class ProblemReport {
    Q_DECLARE_TR_FUNCTIONS(ProblemReport)

public:
    /// In the user's language.
    static QString said(const Words& words);
    static QString nameOf(const Scene& scene, const Thing& thing);
    static QString message(const Scene& scene, const Problem& problem);
    /// For a list of `count` problems of one kind.
    static QString heading(const ProblemKind* kind, int count);
    /// The name of a button and of an undo step; empty where there is no fix.
    static QString fixName(const Fix& fix);
    static QString fixDescription(const Scene& scene, const Fix& fix);

    /// A line for each problem, and one that counts them.
    static QString text(const Scene& scene, const std::vector<Problem>& problems);
    static QString json(const Scene& scene, const std::vector<Problem>& problems);

    // The parts of those two.
    static QStringList lines(const Scene& scene, const Problem& problem);
    static QString total(int faults);
    static QJsonObject entry(const Scene& scene, const Problem& problem);
    /// Adds a list of each severity to `root`.
    static QString json(const std::vector<std::pair<Severity, QJsonObject>>& entries, QJsonObject root);
};

} // namespace terrace
