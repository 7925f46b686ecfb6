#pragma once

#include "dialogs/form_dialog.h"

namespace terrace {

class PathEdit;

class ExportPictureDialog : public FormDialog {
    Q_OBJECT

public:
    /// `fullSize` is the picture's at scale 1.
    ExportPictureDialog(const QString& suggestedPath, QSize fullSize, QWidget* parent = nullptr);

    /// Ends in `.png`.
    QString path() const;
    double scale() const;

    void accept() override;

private:
    void check();

    QSize m_fullSize;
    PathEdit* m_path;
    QSpinBox* m_percent;
};

} // namespace terrace
