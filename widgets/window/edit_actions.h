#pragma once

#include "forms/action_row.h"

namespace terrace {

class Canvas;

/// The actions on whatever is selected in the current canvas, which may be null.
ActionRows editActions(const std::function<Canvas*()>& current);

} // namespace terrace
