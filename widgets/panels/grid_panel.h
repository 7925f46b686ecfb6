#pragma once

#include "panels/panel.h"

namespace terrace {

class GridPanel : public Panel {
    Q_OBJECT

public:
    explicit GridPanel(QWidget* parent = nullptr)
        : Panel(tr("Open a scene."), parent)
    {
    }

private:
    void refresh() override {}
    void follow(Document&) override {}
};

} // namespace terrace
