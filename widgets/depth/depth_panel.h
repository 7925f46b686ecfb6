#pragma once

#include "forms/section_panel.h"

namespace terrace {

/// The order and its weights, with what each does under that order.
class DepthPanel : public SectionPanel {
    Q_OBJECT

public:
    explicit DepthPanel(QWidget* parent = nullptr);

private:
    ActionRow preset(const char* id, Vec2 weights, const QString& help);
};

} // namespace terrace
