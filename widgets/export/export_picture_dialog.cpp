#include "export/export_picture_dialog.h"

#include "forms/path_edit.h"
#include "forms/save_as_dialog.h"

#include <QFileDialog>
#include <QFormLayout>
#include <QSpinBox>

#include <cmath>

namespace terrace {

ExportPictureDialog::ExportPictureDialog(const QString& suggestedPath, QSize fullSize, SourceFiles sources,
                                         QWidget* parent)
    : FormDialog(tr("Export Picture"), tr("Export"), parent)
    , m_fullSize(fullSize)
    , m_sources(std::move(sources))
    , m_path(new PathEdit(tr("File"), suggestedPath,
                          [this](const QString& present) {
                              return QFileDialog::getSaveFileName(this, windowTitle(), present,
                                                                  tr("PNG picture") + " (*.png)", nullptr,
                                                                  QFileDialog::DontConfirmOverwrite);
                          }))
    , m_percent(new QSpinBox)
{
    m_percent->setObjectName("scale");
    m_percent->setToolTip(tr("The size of the picture, in percent of the art's own."));
    m_percent->setRange(1, 1600);
    m_percent->setSingleStep(25);
    m_percent->setSuffix("%");
    m_percent->setValue(100);
    m_percent->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);

    auto* form = new QFormLayout;
    form->addRow(tr("File"), m_path);
    form->addRow(tr("&Scale"), m_percent);
    content()->addLayout(form);
    content()->addStretch();
    m_path->setFocus();
    connect(m_path, &PathEdit::changed, this, &ExportPictureDialog::check);
    connect(m_percent, &QSpinBox::valueChanged, this, &ExportPictureDialog::check);
    check();
}

QString ExportPictureDialog::path() const
{
    const QString typed = m_path->path();
    return typed.endsWith(".png", Qt::CaseInsensitive) ? typed : typed + ".png";
}

double ExportPictureDialog::scale() const
{
    return m_percent->value() / 100.0;
}

void ExportPictureDialog::accept()
{
    if (mayReplace(this, path()))
        FormDialog::accept();
}

void ExportPictureDialog::check()
{
    const auto scaled = [this](int pixels) { return QString::number(std::ceil(pixels * scale()), 'f', 0); };
    QString problem;
    if (m_path->path().isEmpty())
        problem = tr("Choose a file.");
    else if (m_sources.contains(path()))
        problem = tr("The scene is drawn with this picture. Choose another name.");
    setOutcome(tr("%1 × %2 pixels").arg(scaled(m_fullSize.width()), scaled(m_fullSize.height())), problem);
}

} // namespace terrace
