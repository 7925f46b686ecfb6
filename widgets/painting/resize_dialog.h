#pragma once

#include "forms/form_dialog.h"
#include "session/document.h"

class QCheckBox;

namespace terrace {

/// Resizes a map and shifts what is on it. The canvas shows the result meanwhile; accepting is one undo step.
class ResizeDialog final : public FormDialog {
    Q_OBJECT

public:
    ResizeDialog(Document& document, QWidget* parent);

    void done(int result) override;

private:
    void preview();

    Document& m_document;
    std::array<QSpinBox*, 4> m_numbers{}; ///< Columns, rows, and the shift in both.
    QCheckBox* m_endless;
};

} // namespace terrace
