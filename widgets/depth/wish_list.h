#pragma once

#include "analysis/wishes.h"
#include "forms/action_bar.h"

class QListWidget;

namespace terrace {

/// The wishes of the In Front tool, with those that conflict marked.
class WishList : public Form {
    Q_OBJECT

public:
    WishList();

private:
    void refresh() override;
    bool dependsOn(const SceneDiff& /*changed*/) const override { return true; }
    ActionRows wishActions();
    const LiveWish* chosen() const;

    WishSolution m_solution;
    QListWidget* m_list;
    ActionBar* m_buttons;
    QLabel* m_conflict;
    ActionBar* m_slice;
};

} // namespace terrace
