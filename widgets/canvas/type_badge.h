#pragma once

#include "model/scene.h"

class QPainter;
class QPixmap;

namespace terrace {

/// The type whose icon is drawn on a disc for this prop; null for a prop that shows in some other way.
const ThingType* badgeTypeOf(const Scene& scene, const Prop& prop);
/// In the view's pixels. Discs shrink with the map, but only so far.
int badgeRadius(const Grid& grid, double zoom);
QPixmap badgeOf(const ThingType& type, int radius, double ratio);

void markBadge(QPainter& painter, const Grid& grid, Vec2 at, const ThingType& type);

} // namespace terrace
