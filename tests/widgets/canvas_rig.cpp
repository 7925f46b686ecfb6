#include "widgets/canvas_rig.h"

#include "images/art_loader.h"

#include <QTest>

namespace terrace::test {

CanvasRig::CanvasRig(const Sketch& sketch)
    : document(sketch.scene, sketch.art)
    , canvas(document, workbench)
{
    ViewOptions view = workbench.view();
    view.grid = false;
    workbench.setView(view);
    canvas.resize(800, 640);
    canvas.setVisible(true);
    QVERIFY(QTest::qWaitForWindowExposed(&canvas));
    canvas.setZoom(1);
    canvas.lookAt(centreOf({4, 4}));
}

void CanvasRig::send(QEvent::Type type, Vec2 pixel, Qt::MouseButton button, Qt::KeyboardModifiers keys)
{
    const QPoint position = canvas.viewPositionOf(pixel);
    QMouseEvent event(type, position, canvas.viewport()->mapToGlobal(position), button, m_buttons, keys);
    QApplication::sendEvent(canvas.viewport(), &event);
}

void CanvasRig::moveTo(Vec2 pixel, Qt::KeyboardModifiers keys)
{
    send(QEvent::MouseMove, pixel, Qt::NoButton, keys);
}

void CanvasRig::press(Vec2 pixel, Qt::KeyboardModifiers keys, Qt::MouseButton button)
{
    moveTo(pixel, keys);
    m_buttons.setFlag(button);
    send(QEvent::MouseButtonPress, pixel, button, keys);
}

void CanvasRig::release(Vec2 pixel, Qt::KeyboardModifiers keys, Qt::MouseButton button)
{
    moveTo(pixel, keys);
    m_buttons.setFlag(button, false);
    send(QEvent::MouseButtonRelease, pixel, button, keys);
}

void CanvasRig::click(Vec2 pixel, Qt::KeyboardModifiers keys, Qt::MouseButton button)
{
    press(pixel, keys, button);
    release(pixel, keys, button);
}

void CanvasRig::drag(Vec2 from, Vec2 to, Qt::KeyboardModifiers keys, Qt::MouseButton button)
{
    press(from, keys, button);
    moveTo((from + to) / 2.0, keys);
    release(to, keys, button);
}

void CanvasRig::key(Qt::Key key, Qt::KeyboardModifiers keys)
{
    QTest::keyClick(&canvas, key, keys);
}

Picture CanvasRig::shot()
{
    QImage image;
    const bool settled = QTest::qWaitFor(
        [&] {
            image = canvas.viewport()->grab().toImage();
            return canvas.isSettled();
        },
        30'000);
    return settled ? toPicture(image) : Picture();
}

Pixel CanvasRig::colourAt(Vec2 pixel)
{
    const QPoint position = canvas.viewPositionOf(pixel);
    return shot().at(position.x(), position.y());
}

} // namespace terrace::test
