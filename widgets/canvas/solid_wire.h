#pragma once

#include "depth/parts.h"

#include <QPainter>

namespace terrace {

struct WireLook {
    QColor colour{};
    double width = 1.5;
    bool rimmed = false; ///< With a dark rim, so that it shows on any art.
};

/// A solid in wire: each of its parts, or its box if it has none. A top that can be walked on is hatched.
void markSolid(QPainter& painter, const Projection& projection, const Solid& whole, const SolidParts& parts,
               bool walkable, const WireLook& look);

} // namespace terrace
