#pragma once

#include "draw/stage.h"

#include <QPainter>

namespace terrace {

enum class ArrowWeight { Thin, Plain, Strong };

/// It bends to one side, so that the arrows of two things that refer to each other both show. It stops short of its
/// ends by `gap`, in the view's pixels.
void markArrow(QPainter& painter, Vec2 from, Vec2 to, const QColor& colour, ArrowWeight weight, double gap = 0);

/// Lights a prop up, and writes `words` above it.
void markHovered(QPainter& painter, const Stage& stage, int propId, const QString& words, const QColor& colour);

/// As much of a user's text as a label on the canvas has room for.
QString shortLabel(const QPainter& painter, const QString& text);

} // namespace terrace
