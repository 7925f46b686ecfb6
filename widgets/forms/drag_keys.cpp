#include "forms/drag_keys.h"

#include <QCoreApplication>
#include <QKeyEvent>

namespace terrace {

DragKeys::DragKeys(std::function<void()> cancel)
    : m_cancel(std::move(cancel))
{
    QCoreApplication::instance()->installEventFilter(this);
}

bool DragKeys::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress)
        return false;
    event->accept();
    if (event->type() == QEvent::KeyPress && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape) {
        const std::function<void()> cancel = m_cancel;
        cancel();
    }
    return true;
}

} // namespace terrace
