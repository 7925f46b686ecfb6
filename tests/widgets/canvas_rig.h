#pragma once

#include "canvas/canvas.h"
#include "canvas/workbench.h"
#include "depth/overlays.h"
#include "support/sketch.h"
#include "window/tool_table.h"

#include <QEvent>

namespace terrace::test {

/// A canvas on screen, at 100%, driven by real mouse and key events. Positions are scene pixels.
struct CanvasRig {
    explicit CanvasRig(const Sketch& sketch);

    Vec2 centreOf(Cell cell) const { return document.scene().grid.cellCentre(cell); }
    void moveTo(Vec2 pixel, Qt::KeyboardModifiers keys = {});
    void press(Vec2 pixel, Qt::KeyboardModifiers keys = {}, Qt::MouseButton button = Qt::LeftButton);
    void release(Vec2 pixel, Qt::KeyboardModifiers keys = {}, Qt::MouseButton button = Qt::LeftButton);
    void click(Vec2 pixel, Qt::KeyboardModifiers keys = {}, Qt::MouseButton button = Qt::LeftButton);
    void drag(Vec2 from, Vec2 to, Qt::KeyboardModifiers keys = {}, Qt::MouseButton button = Qt::LeftButton);
    void key(Qt::Key key, Qt::KeyboardModifiers keys = {});

    /// What the canvas shows once it has caught up, of the scene pixels `canvas.visibleArea()`.
    Picture shot();
    Pixel colourAt(Vec2 pixel);
    int undoSteps() const { return document.history().index(); }

    Document document;
    Workbench workbench{makeTools(), depthOverlays()};
    Canvas canvas;

private:
    void send(QEvent::Type type, Vec2 pixel, Qt::MouseButton button, Qt::KeyboardModifiers keys);

    Qt::MouseButtons m_buttons;
};

} // namespace terrace::test
