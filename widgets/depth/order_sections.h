#pragma once

#include "forms/section_panel.h"

class QListWidget;

namespace terrace {

/// Adds the sections for whole-number orders, regions and moving things.
void addOrderSections(SectionPanel& panel);

/// The scene's regions, and the fields of the current one.
class RegionList : public Form {
    Q_OBJECT

public:
    RegionList();

private:
    void refresh() override;

    QListWidget* m_list;
    FieldForm* m_fields;
    QLabel* m_hint;
    int m_shownId = 0;
};

/// Fits the scale and the base orders to the engine, as one undo step.
class FitOrdersButton : public Form {
    Q_OBJECT

public:
    FitOrdersButton();

private:
    void refresh() override {}
    void fit();
};

} // namespace terrace
