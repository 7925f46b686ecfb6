#pragma once

#include <QObject>

#include <functional>

namespace terrace {

/// While one exists, Escape calls `cancel` and no other key does anything, wherever the focus is.
class DragKeys : public QObject {
public:
    /// `cancel` may destroy this.
    explicit DragKeys(std::function<void()> cancel);

private:
    bool eventFilter(QObject* watched, QEvent* event) override;

    std::function<void()> m_cancel;
};

} // namespace terrace
