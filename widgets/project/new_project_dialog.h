#pragma once

#include "forms/form_dialog.h"

namespace terrace {

class PathEdit;

class NewProjectDialog final : public FormDialog {
    Q_OBJECT

public:
    NewProjectDialog(const QString& suggestedFolder, QWidget* parent);

    /// The project's file, which is named after its folder.
    QString path() const;

private:
    void check();

    PathEdit* m_folder;
};

} // namespace terrace
