#include "project/new_project_dialog.h"

#include "formats/project_file.h"
#include "forms/form.h"
#include "forms/path_edit.h"

#include <QFileDialog>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>

namespace terrace {

NewProjectDialog::NewProjectDialog(const QString& suggestedFolder, QWidget* parent)
    : FormDialog(tr("New Project"), tr("Create"), parent)
    , m_folder(new PathEdit(tr("Folder"), suggestedFolder, [this](const QString& present) {
        return QFileDialog::getExistingDirectory(this, tr("Choose the Project's Folder"),
                                                 QFileInfo(present).isDir() ? present : QFileInfo(present).path());
    }))
{
    auto* form = new QFormLayout;
    form->addRow(tr("Folder"), m_folder);
    content()->addWidget(makeNote(tr("A project is a folder of maps that share tilesets and types, and that can lead "
                                     "to each other. Maps that lie in the folder already become part of it.")));
    content()->addLayout(form);
    connect(m_folder, &PathEdit::changed, this, &NewProjectDialog::check);
    m_folder->setFocus();
    m_folder->findChild<QLineEdit*>()->selectAll();
    check();
}

QString NewProjectDialog::path() const
{
    const QDir folder(m_folder->path());
    return folder.filePath((folder.isRoot() ? "game" : folder.dirName()) + ".terrace-project");
}

void NewProjectDialog::check()
{
    const QFileInfo place(m_folder->path());
    QString whyNot;
    if (m_folder->path().isEmpty() || place.isFile())
        whyNot = tr("Choose a folder.");
    else if (place.isDir() && QFileInfo(findProject(place.filePath())).path() == place.filePath())
        whyNot = tr("This folder has a project already.");
    setOutcome(place.exists() ? QString() : tr("The folder will be created."), whyNot);
}

} // namespace terrace
