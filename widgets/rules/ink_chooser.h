#pragma once

#include "forms/form.h"
#include "land/rules/rule_ink.h"

class QButtonGroup;
class QComboBox;
class QListWidget;

namespace terrace {

/// Chooses what a click in a rule's pattern means.
class InkChooser final : public Form {
    Q_OBJECT

public:
    InkChooser();

    /// There must be a document.
    RuleInk ink() const;

private:
    void refresh() override;
    bool dependsOn(const SceneDiff& changed) const override { return changed.layers || changed.tilesets; }

    QButtonGroup* m_modes;
    QComboBox* m_layers;
    QListWidget* m_things;
    Stamp m_brush;
};

} // namespace terrace
