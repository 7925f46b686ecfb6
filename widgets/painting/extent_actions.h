#pragma once

#include "canvas/current_canvas.h"

#include <QCoreApplication>

namespace terrace {

/// Resizing and cropping the map.
struct ExtentActions {
    Q_DECLARE_TR_FUNCTIONS(ExtentActions)

public:
    static ActionRows rows(const CurrentCanvas& current);
};

} // namespace terrace
