#include "dialogs/export_dialog.h"

#include "dialogs/path_edit.h"

#include <QFileDialog>
#include <QFormLayout>
#include <QLabel>

namespace terrace {

ExportDialog::ExportDialog(const QString& suggestedFolder, QWidget* parent)
    : FormDialog(tr("Export"), tr("Export"), parent)
    , m_folder(new PathEdit(tr("Folder"), suggestedFolder, [this](const QString& present) {
        const QFileInfo place(present);
        return QFileDialog::getExistingDirectory(this, tr("Export to"), place.isDir() ? present : place.path());
    }))
{
    auto* form = new QFormLayout;
    form->addRow(tr("Format"), new QLabel(tr("JSON with picture atlases, sorted for any engine")));
    form->addRow(tr("Folder"), m_folder);
    content()->addLayout(form);
    content()->addStretch();
    m_folder->setFocus();
    connect(m_folder, &PathEdit::changed, this, &ExportDialog::check);
    check();
}

QString ExportDialog::folder() const
{
    return m_folder->path();
}

void ExportDialog::check()
{
    const QFileInfo place(folder());
    setOutcome(place.exists() ? QString() : tr("The folder will be created."),
               folder().isEmpty() || place.isFile() ? tr("Choose a folder.") : QString());
}

} // namespace terrace
