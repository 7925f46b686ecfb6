#pragma once

#include "edit/arranging.h"
#include "forms/action_row.h"

#include <QCoreApplication>

namespace terrace {

class Canvas;

/// The actions on the selected props of the current canvas, which may be null.
struct PropActions {
    Q_DECLARE_TR_FUNCTIONS(PropActions)

public:
    using Current = std::function<Canvas*()>;

    /// Duplicating, and saving for reuse.
    static ActionRows copies(const Current& current);
    static ActionRows scaling(const Current& current);
    static ActionRows aligning(const Current& current);

    static void transform(Canvas& canvas, const QString& stepName, const PropTransform& transform);
    static void removeSelected(Canvas& canvas);
    /// Makes the Place tool current, with this to put down.
    static void carry(Canvas& canvas, Prefab prefab);
};

} // namespace terrace
