#pragma once

#include "formats/overwriting.h"
#include "forms/form_dialog.h"

namespace terrace {

class PathEdit;

class ExportPictureDialog : public FormDialog {
    Q_OBJECT

public:
    /// `fullSize` is the picture's at scale 1. The scene's `sources` can't be chosen.
    ExportPictureDialog(const QString& suggestedPath, QSize fullSize, SourceFiles sources, QWidget* parent = nullptr);

    /// Ends in `.png`.
    QString path() const;
    double scale() const;

    void accept() override;

private:
    void check();

    QSize m_fullSize;
    SourceFiles m_sources;
    PathEdit* m_path;
    QSpinBox* m_percent;
};

} // namespace terrace
