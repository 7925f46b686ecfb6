#pragma once

#include "model/progress.h"

#include <QString>

class QWidget;

namespace terrace {

struct Job {
    QString doing; ///< Shown beside the progress, such as "Saving town.tmx…".
    QString failure; ///< The headline of an error, such as "town.tmx was not saved."
    /// Runs on another thread, so it must keep off widgets and documents: hand it copies.
    std::function<void(Progress&)> work;
};

/// Returns when the job has ended: true if it got through, false if it was cancelled, or threw and the user was told.
/// After a third of a second a modal dialog shows its progress and Cancel, and the window goes on painting.
bool runJob(QWidget* parent, const Job& job);

} // namespace terrace
