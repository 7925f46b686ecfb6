#include "types/types_panel.h"

#include "forms/action_bar.h"
#include "model/values.h"
#include "session/session.h"
#include "types/type_icons.h"
#include "types/types_dialog.h"

#include <QLabel>
#include <QListWidget>
#include <QVBoxLayout>

namespace terrace {

TypesPanel::TypesPanel(QWidget* parent)
    : Panel(tr("Open a scene to see its types."), parent)
    , m_list(new QListWidget)
    , m_emptyHint(makeHint(tr("A type, such as Chest or Door, gives all its things one picture and the same fields.")))
{
    m_list->setObjectName("types");
    m_list->setAccessibleName(tr("Types"));
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->setIconSize({36, 32});
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setMinimumHeight(1);
    m_emptyHint->setMinimumHeight(1);
    ActionRows buttons = TypesPanel::actions();
    buttons[0].text = tr("New…");
    buttons[1].text = tr("Edit…");
    auto* bar = new ActionBar(buttons, ActionBar::Look::Words);
    bar->setContentsMargins(4, 2, 4, 4);

    auto* column = new QVBoxLayout(body());
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_list, 1);
    column->addWidget(m_emptyHint, 1);
    column->addWidget(bar);
    for (const auto used : {&QListWidget::itemClicked, &QListWidget::itemActivated})
        connect(m_list, used, this, [this](const QListWidgetItem* item) { take(item->text().toStdString()); });
    connect(
        m_list, &QListWidget::itemDoubleClicked, this, [this] { editTypes(false); }, Qt::QueuedConnection);
}

ActionRows TypesPanel::actions()
{
    const auto needsScene = [this] { return document() ? QString() : tr("Open a scene first."); };
    return {{"types.new", tr("New T&ype…"), nullptr, "", tr("Define a kind of thing, such as a chest or a door."),
             [this] { editTypes(true); }, needsScene},
            {"types.edit", tr("Edit Types…"), nullptr, "", tr("Change the types and enums. All their things follow."),
             [this] { editTypes(false); }, needsScene}};
}

void TypesPanel::follow(Document& document)
{
    refreshOn([](const SceneDiff& changed) { return changed.types || (changed.tilesets && changed.layers); });
    connect(&document, &Document::selectionChanged, this, &TypesPanel::showTaken);
}

void TypesPanel::refresh()
{
    m_list->clear();
    for (const ThingType& type : document()->scene().types->types) {
        if (type.isPlaceable)
            new QListWidgetItem(iconOfType(type, *document()->art()), QString::fromStdString(type.name), m_list);
    }
    m_list->setVisible(m_list->count() > 0);
    m_emptyHint->setVisible(m_list->count() == 0);
    showTaken();
}

void TypesPanel::showTaken()
{
    const QString name = QString::fromStdString(document()->selection().typeName);
    m_list->setCurrentItem(m_list->findItems(name, Qt::MatchExactly).value(0));
}

void TypesPanel::take(const std::string& typeName)
{
    Selection selection = document()->selection();
    selection.typeName = typeName;
    selection.prefab = {};
    document()->select(std::move(selection));
    emit toolWanted("place");
}

void TypesPanel::editTypes(bool addsOne)
{
    finishTyping();
    const Selection& selection = document()->selection();
    const bool showsThing = selection.subject == Selection::Subject::Props && selection.typeName.empty();
    const Scene& scene = document()->scene();
    // What another program writes meanwhile is merged afterwards, and so isn't overwritten by the dialog's copy.
    const std::shared_ptr<void> pause = document()->session() ? document()->session()->sharedFiles().pause() : nullptr;
    TypesDialog dialog(*document(), window());
    if (addsOne)
        dialog.addType();
    else
        dialog.showType(showsThing ? classOf(scene, *scene.prop(selection.propIds.front())) : selection.typeName);
    if (dialog.exec() != QDialog::Accepted)
        return;
    emit dockWanted("dock.types");
    if (const ThingType* type = document()->scene().types->type(dialog.shownName());
        addsOne && type && type->isPlaceable)
        take(type->name);
}

} // namespace terrace
