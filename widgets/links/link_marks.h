#pragma once

#include "draw/link_index.h"

class QPainter;

namespace terrace {

class Canvas;
class LinkTargets;

/// Draws the arrows of references and the names of props on one canvas.
class LinkMarks {
public:
    void paint(const Canvas& canvas, LinkTargets& targets, QPainter& painter);

private:
    LinkIndex m_index;
};

} // namespace terrace
