#pragma once

#include "forms/panel.h"

class QListWidget;

namespace terrace {

/// The palette of types. A click takes one in hand, for the Place tool.
class TypesPanel final : public Panel {
    Q_OBJECT

public:
    explicit TypesPanel(QWidget* parent = nullptr);

    ActionRows actions() override;

private:
    void follow(Document& document) override;
    void refresh() override;
    void showTaken();
    void take(const std::string& typeName);
    void editTypes(bool addsOne);

    QListWidget* m_list;
    QLabel* m_emptyHint;
};

} // namespace terrace
