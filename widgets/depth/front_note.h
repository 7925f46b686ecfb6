#pragma once

#include "forms/form.h"

namespace terrace {

/// Says in words why one of two things is in front.
class FrontNote : public Form {
    Q_OBJECT

public:
    FrontNote();

private:
    void refresh() override;
    bool dependsOn(const SceneDiff& /*changed*/) const override { return true; }
    QString words() const;

    QLabel* m_label;
};

} // namespace terrace
