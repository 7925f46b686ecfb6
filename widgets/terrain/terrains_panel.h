#pragma once

#include "forms/panel.h"

class QListWidget;

namespace terrace {

/// The terrains of every tileset, to choose one for the terrain brush.
class TerrainsPanel : public Panel {
    Q_OBJECT

public:
    explicit TerrainsPanel(QWidget* parent = nullptr);

    ActionRows actions() override;

private:
    void follow(Document& document) override;
    void refresh() override;
    void choose(int row);
    void editTerrains();
    void addBorders();

    QListWidget* m_list;
    std::vector<TerrainRef> m_rows;
};

} // namespace terrace
