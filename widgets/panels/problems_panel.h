#pragma once

#include "panels/panel.h"

class QTreeWidget;

namespace terrace {

/// What reading or writing the scene's file had to say, less what has been mended since.
class ProblemsPanel : public Panel {
    Q_OBJECT

public:
    explicit ProblemsPanel(QWidget* parent = nullptr);

private:
    void refresh() override;
    void follow(Document& document) override;

    QTreeWidget* m_list;
};

} // namespace terrace
