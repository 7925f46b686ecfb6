#pragma once

#include <QPointer>
#include <QStatusBar>

class QComboBox;
class QLabel;

namespace terrace {

class Canvas;

/// What the current canvas has to say, the latest report, and the zoom.
class StatusBar : public QStatusBar {
    Q_OBJECT

public:
    explicit StatusBar(QWidget* parent = nullptr);

    void setCanvas(Canvas* canvas);
    /// Shows for a few seconds that something was done.
    void report(const QString& message);

private:
    void showZoom();
    void applyZoom(QString text);

    QLabel* m_status;
    QComboBox* m_zoom;
    QPointer<Canvas> m_canvas;
};

} // namespace terrace
