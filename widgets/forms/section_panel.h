#pragma once

#include "forms/field_form.h"
#include "forms/panel.h"

class QScrollArea;
class QVBoxLayout;

namespace terrace {

/// A heading and the widgets under it, which are mostly forms.
struct Section {
    QString title{}; ///< Empty for none.
    Condition applies{}; ///< Not set for a section that is always shown.
    std::vector<QWidget*> parts{};
};

/// A scrolling column of sections, each shown while it applies.
class SectionPanel : public Panel {
    Q_OBJECT

public:
    /// Takes the section's widgets. Add sections before the first document.
    void addSection(const Section& section);

protected:
    SectionPanel(QString idleHint, QWidget* parent);

    void follow(Document& document) override;
    void scrollToTop();

private:
    void refresh() override;

    QScrollArea* m_scroller;
    QVBoxLayout* m_column;
    std::vector<std::pair<Condition, QWidget*>> m_sections;
};

} // namespace terrace
