#pragma once

#include "forms/action_row.h"

#include <QCoreApplication>

namespace terrace {

class Canvas;

/// The actions on the selected cells and on the brush of the current canvas, which may be null.
struct CellActions {
    Q_DECLARE_TR_FUNCTIONS(CellActions)

public:
    using Current = std::function<Canvas*()>;

    /// Cut, copy and paste. What is copied can be pasted in any scene.
    static ActionRows clipboard(const Current& current);
    /// Flipping and turning the stamp, or the selected props while their tool is current.
    static ActionRows brush(const Current& current);
    /// Storing and recalling stamps.
    static ActionRows stampSlots(const Current& current);
    /// Generating, resizing and cropping the map.
    static ActionRows extent(const Current& current);

    static void eraseSelected(Canvas& canvas, const QString& stepName);
};

} // namespace terrace
