#pragma once

#include "canvas/current_canvas.h"

#include <QCoreApplication>

namespace terrace {

/// The actions that go to the props or to the cells, whichever are selected.
struct EditActions {
    Q_DECLARE_TR_FUNCTIONS(EditActions)

public:
    /// Cut, copy and paste. What is copied can be pasted in any scene.
    static ActionRows clipboard(const CurrentCanvas& current);
    /// Deleting, grouping, and selecting all or none.
    static ActionRows selection(const CurrentCanvas& current);
    /// Of the stamp, or of the selected props while their tool is current.
    static ActionRows flipsAndTurns(const CurrentCanvas& current);

private:
    static void eraseSelected(Canvas& canvas, const QString& stepName);
};

} // namespace terrace
