#pragma once

#include "panels/panel.h"

namespace terrace {

class TilesetsPanel : public Panel {
    Q_OBJECT

public:
    explicit TilesetsPanel(QWidget* parent = nullptr)
        : Panel(tr("Open a scene."), parent)
    {
    }

signals:
    void addTilesetRequested();

private:
    void refresh() override {}
    void follow(Document&) override {}
};

} // namespace terrace
