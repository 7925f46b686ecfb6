#pragma once

#include "forms/panel.h"

class QListWidget;

namespace terrace {

/// The rules of the current layer: their list, the chosen one's pattern, and its settings.
class RulesPanel : public Panel {
    Q_OBJECT

public:
    explicit RulesPanel(QWidget* parent = nullptr);

    ActionRows actions() override;

private:
    void follow(Document& document) override;
    void refresh() override;
    ActionRows listActions();
    QWidget* makeSettings();
    /// `change` gets the rules and the index of the chosen one, which it may move.
    void editRules(const QString& name, const std::function<void(std::vector<Rule>&, int&)>& change);

    QListWidget* m_list;
};

} // namespace terrace
