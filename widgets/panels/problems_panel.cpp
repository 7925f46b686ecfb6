#include "panels/problems_panel.h"

#include "forms/form.h"
#include "panels/art_files.h"
#include "theme/theme.h"

#include <QFileInfo>
#include <QHeaderView>
#include <QPushButton>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace terrace {

ProblemsPanel::ProblemsPanel(QWidget* parent)
    : Panel(tr("Open a scene. Whatever is wrong with it will be listed here."), parent)
    , m_list(new QTreeWidget)
{
    m_list->setAccessibleName(tr("Problems"));
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->setColumnCount(2);
    m_list->setRootIsDecorated(false);
    m_list->setHeaderHidden(true);
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_list->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    auto* column = new QVBoxLayout(body());
    column->setContentsMargins({});
    column->addWidget(m_list);
}

void ProblemsPanel::follow(Document& document)
{
    connect(&document, &Document::fileNotesChanged, this, &ProblemsPanel::refresh);
    refreshOn([](const SceneDiff& changed) { return changed.tilesets || changed.layers; });
}

void ProblemsPanel::refresh()
{
    m_list->clear();
    for (const FileNote& note : document()->fileNotes()) {
        const bool locatable =
            note.kind == FileNote::Kind::MissingTileset || note.kind == FileNote::Kind::MissingPicture;
        if (locatable && !isMissing(*document(), note))
            continue;
        FileNote brief = note;
        brief.path = QFileInfo(note.path).fileName();
        auto* item = new QTreeWidgetItem(m_list, {brief.message()});
        item->setIcon(0, icon("warning"));
        item->setToolTip(0, plainTip(note.message()));
        if (!locatable)
            continue;
        auto* button = new QPushButton(tr("Locate…"));
        m_list->setItemWidget(item, 1, button);
        connect(button, &QPushButton::clicked, this, [this, note] { locate(*document(), FileNote(note), this); });
    }
    showHint(m_list->topLevelItemCount() > 0 ? QString() : tr("No problems found."));
}

} // namespace terrace
