#include "scripts/script_actions.h"

#include "canvas/workbench.h"

#include <QMenu>

namespace terrace {
namespace {

QString keyOf(Offer::Kind kind, const QString& id)
{
    return QString::number(kind) + id;
}

} // namespace

ScriptActions::ScriptActions(ScriptRunner& runner, Workbench& workbench, QHash<QString, QMenu*> menus)
    : QObject(&runner)
    , m_runner(runner)
    , m_workbench(workbench)
    , m_menus(std::move(menus))
{
    connect(&runner.host(), &ScriptHost::offersChanged, this, &ScriptActions::follow);
    connect(&runner.host(), &ScriptHost::aboutToReload, this, &ScriptActions::clear);
    connect(&workbench, &Workbench::toolChosen, this, &ScriptActions::dropTool);
}

void ScriptActions::clear()
{
    if (m_tool)
        m_workbench.chooseGuest(nullptr);
    qDeleteAll(std::exchange(m_actions, {}));
}

void ScriptActions::follow()
{
    for (const Offer::Kind kind : {Offer::Action, Offer::Tool}) {
        for (const Offer& offer : m_runner.host().offers(kind)) {
            QAction* action = actionFor(offer);
            action->setText(offer.text(kind == Offer::Tool ? "name" : "text"));
            action->setIcon(offer.text("icon").isEmpty() ? QIcon() : QIcon("ext:" + offer.text("icon").remove("ext:")));
            action->setEnabled(kind == Offer::Tool || offer.facts["enabled"].toBool());
            action->setVisible(offer.facts.value("visible", true).toBool());
            action->setCheckable(kind == Offer::Tool || offer.facts["checkable"].toBool());
            action->setChecked(kind == Offer::Tool ? m_tool && m_tool->id() == offer.id
                                                   : offer.facts["checked"].toBool());

            // A key that two actions have would work for neither.
            const QKeySequence key(offer.text("shortcut"));
            const auto hasKey = [&](const QAction* other) {
                return other != action && other->shortcuts().contains(key);
            };
            const bool isTaken = std::ranges::any_of(m_runner.window()->findChildren<QAction*>(), hasKey);
            action->setShortcut(isTaken ? QKeySequence() : key);
        }
    }
    for (const Offer& item : m_runner.host().offers(Offer::MenuItem)) {
        QMenu* menu = m_menus.value(item.text("menu"));
        QAction* action = m_actions.value(keyOf(Offer::Action, item.text("action")));
        if (!menu || !action || menu->actions().contains(action))
            continue;
        if (QAction*& line = m_actions[menu->title()]; !line)
            line = menu->addSeparator();
        menu->addAction(action);
    }
}

QAction* ScriptActions::actionFor(const Offer& offer)
{
    QAction*& action = m_actions[keyOf(offer.kind, offer.id)];
    if (action)
        return action;
    action = new QAction(m_runner.window());
    action->setObjectName("script." + offer.id);
    m_menus[{}]->addAction(action);
    connect(action, &QAction::triggered, this, [this, offer, own = action] {
        if (offer.kind == Offer::Tool)
            chooseTool(offer.id);
        else
            m_runner.enter("trigger", {offer.id}, own->iconText());
        follow();
    });
    return action;
}

void ScriptActions::chooseTool(const QString& id)
{
    const auto tool = std::make_shared<ScriptTool>(m_runner, id);
    m_workbench.chooseGuest(nullptr);
    tool->tell("activated");
    tool->tell("mouseEntered");
    m_workbench.chooseGuest(tool);
    m_tool = tool;
}

void ScriptActions::dropTool()
{
    const std::shared_ptr<ScriptTool> tool = std::exchange(m_tool, nullptr);
    if (!tool)
        return;
    tool->tell("deactivated");
    m_runner.later([tool] {}); // It may be the caller, and so lives a little longer.
    follow();
}

} // namespace terrace
