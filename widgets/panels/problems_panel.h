#pragma once

#include "panels/panel.h"

namespace terrace {

class ProblemsPanel : public Panel {
    Q_OBJECT

public:
    explicit ProblemsPanel(QWidget* parent = nullptr)
        : Panel(tr("Open a scene."), parent)
    {
    }

private:
    void refresh() override {}
    void follow(Document&) override {}
};

} // namespace terrace
