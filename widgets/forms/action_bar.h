#pragma once

#include "forms/action_row.h"
#include "forms/form.h"

class QAbstractButton;
class QMenu;

namespace terrace {

/// A button for each action. One that can't be used says why in its tooltip.
class ActionBar : public Form {
    Q_OBJECT

public:
    enum class Look { Icons, Words };

    /// A separator pushes what follows it to the far end.
    ActionBar(const ActionRows& rows, Look look);

    /// Puts a button first that opens a menu of these actions.
    void addMenuButton(const ActionRow& button, const ActionRows& choices);

private:
    void refresh() override;
    QAbstractButton* makeButton(const ActionRow& row, Look look);

    std::vector<std::pair<ActionRow, QAbstractButton*>> m_buttons;
};

/// Fills a short-lived menu with the actions as they stand now.
void fillPopup(QMenu& menu, const ActionRows& rows);

} // namespace terrace
