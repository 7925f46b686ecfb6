#pragma once

#include "forms/action_row.h"
#include "session/document.h"

#include <QCoreApplication>

namespace terrace {

/// What can be done to derived layers. The rows may outlive this.
class DerivedActions {
    Q_DECLARE_TR_FUNCTIONS(terrace::DerivedActions)

public:
    DerivedActions(CurrentDocument document, std::function<void()> showRules);

    ActionRows all() const;
    ActionRow editing() const;
    ActionRow pinning(bool pins) const;
    ActionRow baking() const;

private:
    QString needsDerived() const;
    void addRuleLayer(LayerKind kind) const;
    void addExample() const;
    void addCliffs() const;

    CurrentDocument m_document;
    std::function<void()> m_showRules;
};

} // namespace terrace
