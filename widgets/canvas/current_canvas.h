#pragma once

#include "forms/action_row.h"

namespace terrace {

class Canvas;

/// Gives the canvas that actions work on; null while there is none.
using CurrentCanvas = std::function<Canvas*()>;

/// For `ActionRow::whyNot`.
std::function<QString()> needsCanvas(const CurrentCanvas& current);
std::function<QString()> needsCells(const CurrentCanvas& current);
std::function<QString()> needsStamp(const CurrentCanvas& current);

} // namespace terrace
