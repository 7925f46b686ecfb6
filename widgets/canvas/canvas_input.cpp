#include "canvas/canvas.h"

#include "canvas/status_text.h"
#include "draw/picking.h"

#include <QMouseEvent>

namespace terrace {

void Canvas::trackPointer(QPointF position, Qt::KeyboardModifiers modifiers)
{
    m_mousePosition = position;
    const Vec2 pixel = scenePixelAt(position) - m_toolSlide;
    const StagedLayer* shown = shownStage().layer(m_document.selection().layerId);
    const Vec2 onLayer = pixel - (shown ? shown->state.slide : Vec2(0));
    m_pointer = Pointer{pixel, cellSeenAt(*m_document.stage(), m_document.selection().layerId, onLayer),
                        modifiers.testFlag(Qt::ShiftModifier), modifiers.testFlag(Qt::ControlModifier),
                        modifiers.testFlag(Qt::AltModifier)};
}

void Canvas::hover()
{
    if (toolSlide() != m_toolSlide)
        display(m_displayed);
    const QString whyNot = m_tool->whyNot(*this);
    if (!m_drag) {
        std::optional<Scene> ghost =
            m_pointer && whyNot.isEmpty() && !m_document.hasDraft() ? m_tool->ghost(*this, *m_pointer) : std::nullopt;
        if (ghost)
            showGhost(m_document.follower().followDraft(*ghost, m_document.committed()));
        else
            dropGhost();
    }
    setRestingCursor(whyNot.isEmpty() ? m_tool->cursor() : Qt::ForbiddenCursor);
    emit statusChanged(statusText(*m_document.stage(), m_pointer, whyNot.isEmpty() ? m_tool->status(*this) : whyNot));
    viewport()->update();
}

void Canvas::cancelDrag()
{
    if (!std::exchange(m_drag, std::nullopt))
        return;
    m_document.dropDraft();
    hover();
}

void Canvas::mousePressEvent(QMouseEvent* event)
{
    if (m_drag) {
        cancelDrag();
        return;
    }
    trackPointer(event->position(), event->modifiers());
    const Pointer pointer = *m_pointer;
    if (event->button() == Qt::RightButton)
        m_drag = m_tool->pressRight(*this, pointer);
    else if (event->button() == Qt::LeftButton && m_tool->whyNot(*this).isEmpty())
        m_drag = m_tool->press(*this, pointer);
    m_dragButton = event->button();
    if (m_drag)
        dropGhost();
    hover();
}

void Canvas::mouseDoubleClickEvent(QMouseEvent* event)
{
    trackPointer(event->position(), event->modifiers());
    if (event->button() != Qt::LeftButton || !m_tool->doubleClick(*this, Pointer(*m_pointer)))
        mousePressEvent(event);
}

void Canvas::mouseMoveEvent(QMouseEvent* event)
{
    trackPointer(event->position(), event->modifiers());
    if (m_drag && m_drag->move)
        Drag(*m_drag).move(*m_pointer);
    hover();
}

void Canvas::mouseReleaseEvent(QMouseEvent* event)
{
    if (!m_drag || event->button() != m_dragButton)
        return;
    trackPointer(event->position(), event->modifiers());
    if (const Drag drag = *std::exchange(m_drag, std::nullopt); drag.finish)
        drag.finish(Pointer(*m_pointer));
    hover();
}

void Canvas::keyPressEvent(QKeyEvent* event)
{
    if (m_pointer)
        trackPointer(m_mousePosition, event->modifiers());
    if (m_drag && event->key() == Qt::Key_Escape)
        cancelDrag();
    else if (m_drag || !m_tool->key(*this, *event))
        CameraView::keyPressEvent(event);
    hover();
}

void Canvas::keyReleaseEvent(QKeyEvent* event)
{
    CameraView::keyReleaseEvent(event);
    if (m_pointer) {
        trackPointer(m_mousePosition, event->modifiers());
        hover();
    }
}

bool Canvas::event(QEvent* event)
{
    if (event->type() == QEvent::PaletteChange && m_tool)
        display(m_displayed, true);
    // A drag keeps the keyboard: Escape is its own, and no other action may change the scene under it.
    if (event->type() == QEvent::ShortcutOverride && (m_drag || m_tool->claims(*static_cast<QKeyEvent*>(event)))) {
        event->accept();
        return true;
    }
    return CameraView::event(event);
}

bool Canvas::viewportEvent(QEvent* event)
{
    const bool handled = CameraView::viewportEvent(event);
    if (event->type() == QEvent::Leave && !m_drag) {
        m_pointer.reset();
        hover();
    } else if (event->type() == QEvent::Wheel) {
        trackPointer(static_cast<QWheelEvent*>(event)->position(), {});
        hover();
    }
    return handled;
}

} // namespace terrace
