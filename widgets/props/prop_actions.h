#pragma once

#include "canvas/current_canvas.h"
#include "edit/arranging.h"

#include <QCoreApplication>

namespace terrace {

/// The actions on the selected props of the current canvas, which may be null.
struct PropActions {
    Q_DECLARE_TR_FUNCTIONS(PropActions)

public:
    /// Duplicating, and saving for reuse.
    static ActionRows copies(const CurrentCanvas& current);
    static ActionRows scaling(const CurrentCanvas& current);
    static ActionRows aligning(const CurrentCanvas& current);

    static void transform(Canvas& canvas, const QString& stepName, const PropTransform& transform);
    static void removeSelected(Canvas& canvas);
    /// Makes the Place tool current, with this to put down.
    static void carry(Canvas& canvas, Prefab prefab);
};

} // namespace terrace
