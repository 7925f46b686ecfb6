#pragma once

#include "forms/section_panel.h"

namespace terrace {

/// The settings and custom properties of whatever was chosen last.
class InspectorPanel : public SectionPanel {
    Q_OBJECT

public:
    explicit InspectorPanel(QWidget* parent = nullptr);

private:
    void follow(Document& document) override;
};

} // namespace terrace
