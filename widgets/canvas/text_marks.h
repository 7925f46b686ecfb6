#pragma once

#include "model/text_style.h"

#include <QFont>
#include <QPainter>

namespace terrace {

QFont fontOf(const TextStyle& style);
/// What lies behind letters of this colour, so that they show on any art.
QColor plateFor(const TextStyle& style);
/// Draws a text shape whose box begins at `corner`.
void markText(QPainter& painter, const Scene& scene, const Prop& prop, QPointF corner);
/// Enlarges the box of a text shape until it holds all the words, since Tiled cuts off the rest.
void fitTextBox(Scene& scene, int propId);

} // namespace terrace
