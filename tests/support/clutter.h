#pragma once

#include "support/sketch.h"

namespace terrace::test {

/// A small seeded scene with ground, sorted tiles and props that overlap and intersect freely: flipped, scaled,
/// turned, raised, grouped and see-through ones too, and raised cells.
Sketch clutter(const Grid& grid, Order order, unsigned seed);

} // namespace terrace::test
