#pragma once

#include "forms/section_panel.h"

namespace terrace {

/// The settings of walking, sight, fog and the endless world. They act on a running game at once.
class PlayPanel : public SectionPanel {
    Q_OBJECT

public:
    explicit PlayPanel(QWidget* parent = nullptr);

signals:
    void crowdChanged(int count);

private:
    QWidget* makeCrowdControl();
};

} // namespace terrace
