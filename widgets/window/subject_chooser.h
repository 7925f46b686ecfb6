#pragma once

#include "forms/form.h"

class QComboBox;

namespace terrace {

/// Names what the inspector shows, and offers the other things that are selected.
class SubjectChooser : public Form {
    Q_OBJECT

public:
    SubjectChooser();

private:
    void refresh() override;
    bool dependsOn(const SceneDiff& changed) const override { return changed.layers || changed.tilesets; }

    QComboBox* m_box;
};

} // namespace terrace
