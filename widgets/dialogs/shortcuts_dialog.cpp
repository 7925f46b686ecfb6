#include "dialogs/shortcuts_dialog.h"

#include "theme/theme.h"

#include <QAction>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QLineEdit>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace terrace {

ShortcutsDialog::ShortcutsDialog(QWidget* parent)
    : QDialog(parent)
    , m_list(new QTreeWidget)
{
    setWindowTitle(tr("Keyboard Shortcuts"));
    resize(520, 620);
    auto* search = new QLineEdit;
    search->setPlaceholderText(tr("Search"));
    search->setAccessibleName(tr("Search"));
    search->addAction(icon("search"), QLineEdit::LeadingPosition);
    connect(search, &QLineEdit::textChanged, this, &ShortcutsDialog::showMatches);

    m_list->setAccessibleName(windowTitle());
    m_list->setColumnCount(2);
    m_list->setHeaderHidden(true);
    m_list->setRootIsDecorated(false);
    m_list->setItemsExpandable(false);
    m_list->header()->setSectionResizeMode(QHeaderView::Stretch);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(search);
    layout->addWidget(m_list);
    layout->addWidget(buttons);
}

void ShortcutsDialog::add(const QString& group, const QString& name, const QAction& action)
{
    if (action.shortcuts().isEmpty())
        return;
    QTreeWidgetItem* heading = m_list->findItems(group, Qt::MatchExactly).value(0);
    if (!heading) {
        heading = new QTreeWidgetItem(m_list, {group});
        QFont bold = font();
        bold.setBold(true);
        heading->setFont(0, bold);
        heading->setSizeHint(0, {0, fontMetrics().height() + 14});
        heading->setExpanded(true);
    }
    new QTreeWidgetItem(heading, {name, QKeySequence::listToString(action.shortcuts(), QKeySequence::NativeText)});
}

void ShortcutsDialog::showMatches(const QString& text)
{
    for (int group = 0; group < m_list->topLevelItemCount(); ++group) {
        QTreeWidgetItem* heading = m_list->topLevelItem(group);
        bool any = false;
        for (int row = 0; row < heading->childCount(); ++row) {
            QTreeWidgetItem* item = heading->child(row);
            const bool matches = (item->text(0) + '\n' + item->text(1)).contains(text, Qt::CaseInsensitive);
            item->setHidden(!matches);
            any = any || matches;
        }
        heading->setHidden(!any);
    }
}

} // namespace terrace
