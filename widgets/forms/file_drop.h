#pragma once

#include <QObject>
#include <QStringList>

#include <functional>

namespace terrace {

/// Takes local files that are dropped on the widgets it watches. Other drags pass through.
class FileDrop : public QObject {
    Q_OBJECT

public:
    using Test = std::function<bool(const QStringList& paths)>;

    /// Files that fail the test pass through too.
    explicit FileDrop(QObject* parent, Test takes = {});

    void watch(QWidget* widget);

signals:
    /// Sent after the drag has ended, so that a dialog doesn't hold up the program it came from.
    void dropped(const QStringList& paths);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    Test m_takes;
};

} // namespace terrace
