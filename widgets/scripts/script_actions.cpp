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
    dropTool();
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
        if (QAction* action = m_actions.value(keyOf(Offer::Action, item.text("action")));
            menu && action && !menu->actions().contains(action))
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
    dropTool();
    m_tool = std::make_unique<ScriptTool>(m_runner, id);
    m_tool->tell("activated");
    m_tool->tell("mouseEntered");
    m_workbench.setInterimTool(m_tool.get());
}

void ScriptActions::dropTool()
{
    const std::unique_ptr<ScriptTool> tool = std::move(m_tool);
    if (!tool)
        return;
    if (&m_workbench.tool() == tool.get())
        m_workbench.setInterimTool(nullptr);
    tool->tell("deactivated");
    follow();
}

} // namespace terrace
