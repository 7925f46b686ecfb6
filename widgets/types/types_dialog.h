#pragma once

#include "edit/type_draft.h"
#include "forms/form_dialog.h"
#include "session/document.h"

class QHBoxLayout;
class QListWidget;

namespace terrace {

/// Edits all the types and enums of a scene, or of its project. Accepting it is one undo step.
class TypesDialog final : public FormDialog {
    Q_OBJECT

public:
    TypesDialog(Document& document, QWidget* parent);

    /// With the picture of the selected prop or tile, if one was chosen last.
    void addType();
    void showType(const std::string& name);
    /// Of the type or enum that is shown; empty for none.
    std::string shownName() const;

    void accept() override;

private:
    void keyPressEvent(QKeyEvent* event) override;
    void listTypes();
    void showPage();

    Document& m_document;
    TypeDraft m_draft;
    QListWidget* m_list;
    QHBoxLayout* m_sides;
    QWidget* m_page = nullptr;
};

} // namespace terrace
