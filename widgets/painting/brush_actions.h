#pragma once

#include "canvas/current_canvas.h"

#include <QCoreApplication>

namespace terrace {

class Workbench;

/// The actions on the brush and its stamp.
struct BrushActions {
    Q_DECLARE_TR_FUNCTIONS(BrushActions)

public:
    static ActionRows options(Workbench& workbench);
    /// Storing and recalling stamps.
    static ActionRows stampSlots(const CurrentCanvas& current);

    static void flip(Canvas& canvas, bool leftRight);
    /// By quarters, or by sixths on hexes.
    static void turn(Canvas& canvas, int turns);
};

} // namespace terrace
