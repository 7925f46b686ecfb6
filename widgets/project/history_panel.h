#pragma once

#include "forms/panel.h"

class QListWidget;

namespace terrace {

/// The undo steps; choosing one goes there.
class HistoryPanel : public Panel {
    Q_OBJECT

public:
    explicit HistoryPanel(QWidget* parent = nullptr);

private:
    void refresh() override;
    void follow(Document& document) override;

    QListWidget* m_list;
    std::vector<std::pair<std::uint64_t, bool>> m_shown; ///< Each row's serial, and whether it is undone.
};

} // namespace terrace
