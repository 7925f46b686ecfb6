#pragma once

#include "forms/panel.h"

class QLineEdit;
class QListWidget;

namespace terrace {

class AllMapsBox;
class AllMapsList;

/// Finds props and shapes by name, class or property. Selecting rows selects them on the map.
class FindPanel : public Panel {
    Q_OBJECT

public:
    explicit FindPanel(QWidget* parent = nullptr);

    ActionRows actions() override;

private:
    void follow(Document& document) override;
    void refresh() override;
    void showEvent(QShowEvent* event) override;
    void searchAllMaps();
    void select(const std::vector<int>& propIds);

    QLineEdit* m_search;
    QLabel* m_count;
    QListWidget* m_list;
    AllMapsBox* m_coversAll;
    AllMapsList* m_allMaps;
    std::vector<int> m_found;
};

} // namespace terrace
