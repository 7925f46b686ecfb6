#pragma once

#include "forms/section_panel.h"

namespace terrace {

/// The shape and size of the cells.
class GridPanel : public SectionPanel {
    Q_OBJECT

public:
    explicit GridPanel(QWidget* parent = nullptr);
};

} // namespace terrace
