#pragma once

#include "forms/action_row.h"

#include <QCoreApplication>

namespace terrace {

class Workbench;

/// The actions that change what the canvases show besides the art.
struct ViewActions {
    Q_DECLARE_TR_FUNCTIONS(ViewActions)

public:
    static ActionRows toggles(Workbench& workbench);
    static ActionRows focus(Workbench& workbench);
    static ActionRows overlays(Workbench& workbench);
    static ActionRows occlusion(Workbench& workbench);
    static ActionRows coordinates(Workbench& workbench);
};

} // namespace terrace
