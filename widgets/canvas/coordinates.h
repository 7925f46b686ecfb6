#pragma once

#include "canvas/patch_painter.h"

#include <QString>

namespace terrace {

enum class Coordinates { Offset, Axial, Cube };

/// Cube coordinates exist only on hexes; elsewhere they are axial.
QString coordinateText(const Grid& grid, Cell cell, Coordinates kind);

/// Writes its coordinates on each cell, once cells are large enough to hold them.
Decoration coordinateLabels(Coordinates kind);

} // namespace terrace
