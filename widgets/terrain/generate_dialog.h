#pragma once

#include "canvas/current_canvas.h"
#include "edit/generate.h"
#include "forms/form_dialog.h"
#include "session/document.h"

class QCheckBox;
class QComboBox;

class QFormLayout;

namespace terrace {

/// Fills the current tile layer with generated land. The canvas shows it meanwhile; accepting is one undo step.
class GenerateDialog final : public FormDialog {
    Q_OBJECT

public:
    static ActionRow action(const CurrentCanvas& current);

    /// A scene with no tilesets gets the built-in art, and its tile size.
    GenerateDialog(Document& document, QWidget* parent);

    void done(int result) override;

private:
    void addLandChoices(QFormLayout* form);
    void preview();

    Document& m_document;
    std::shared_ptr<const Stage> m_base;
    std::array<QSpinBox*, 3> m_numbers{}; ///< Seed, feature size, water.
    QCheckBox* m_island;
    std::array<QComboBox*, landCount> m_lands{};
};

} // namespace terrace
