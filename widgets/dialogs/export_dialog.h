#pragma once

#include "dialogs/form_dialog.h"

namespace terrace {

class PathEdit;

class ExportDialog : public FormDialog {
    Q_OBJECT

public:
    explicit ExportDialog(const QString& suggestedFolder, QWidget* parent = nullptr);

    QString folder() const;

private:
    void check();

    PathEdit* m_folder;
};

} // namespace terrace
