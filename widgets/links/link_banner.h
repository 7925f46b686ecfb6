#pragma once

#include "forms/action_row.h"

#include <QFrame>

class QLabel;
class QTabWidget;

namespace terrace {

/// Floats over the top of the current canvas, and says what a click will do. Unlike a bar, it doesn't move the map.
class LinkBanner final : public QFrame {
    Q_OBJECT

public:
    explicit LinkBanner(QTabWidget& tabs);

    void say(const QString& headline, const QString& detail, const ActionRows& answers = {});

private:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void place();

    QTabWidget& m_tabs;
    QLabel* m_headline;
    QLabel* m_detail;
};

} // namespace terrace
