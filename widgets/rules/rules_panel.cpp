#include "rules/rules_panel.h"

#include "forms/action_bar.h"
#include "forms/sections.h"
#include "land/rules/rule_making.h"
#include "model/fields.h"
#include "rules/derived_actions.h"
#include "rules/ink_chooser.h"
#include "rules/pattern_view.h"
#include "rules/rule_owners.h"

#include <QBoxLayout>
#include <QListWidget>
#include <QScrollArea>

namespace terrace {

RulesPanel::RulesPanel(QWidget* parent)
    : Panel(tr("Open a scene to make rules."), parent)
    , m_list(new QListWidget)
{
    m_list->setObjectName("rules");
    m_list->setAccessibleName(tr("Rules"));
    m_list->setToolTip(tr("At each cell, the first rule that fits is used."));
    m_list->setMinimumSize(60, 20);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(m_list, &QListWidget::currentRowChanged, this, [this](int row) { chooseRule(*document(), row); });
    connect(m_list, &QListWidget::itemChanged, this, [this](const QListWidgetItem* item) {
        editRules(tr("Switch rule"), [&](std::vector<Rule>& rules, int&) {
            rules.at(m_list->row(item)).enabled = item->checkState() == Qt::Checked;
        });
    });
    auto* left = new QVBoxLayout;
    left->setSpacing(2);
    left->addWidget(m_list, 1);
    left->addWidget(new ActionBar(listActions(), ActionBar::Look::Icons));

    auto* inks = new InkChooser;
    auto* pattern = new PatternView;
    connect(pattern, &PatternView::clicked, this, [this, inks](Axial offset, bool clears) {
        document()->edit(tr("Change rule"), [&](Scene& scene) {
            theChosenRule().edit(scene, document()->selection(), [&](Rule& rule) {
                clears ? clearRuleCell(rule, offset) : toggleInk(rule, offset, inks->ink(), scene);
            });
        });
    });
    auto* row = new QHBoxLayout(body());
    row->setContentsMargins(4, 2, 4, 2);
    row->addLayout(left, 2);
    row->addWidget(inks, 2);
    row->addWidget(pattern, 4);
    row->addWidget(makeSettings(), 3);
}

QWidget* RulesPanel::makeSettings()
{
    const Owners<Rule> rule = theChosenRule();
    auto* form = new FieldForm(
        ruleFields(), rule,
        {"name", "chance", "turns", "mirrors", "turnsArt", "spacing", "scatter", "noiseSize", "noiseCover", "seed"});
    form->showWhen({"turns", "mirrors"}, whenAll(rule, [](const Rule& each) { return each.edgeTerrain.empty(); }));
    form->showWhen({"turnsArt"}, whenAll(rule, [](const Rule& each) {
                       return each.edgeTerrain.empty() && (each.turns || each.mirrors);
                   }));
    form->showWhen({"noiseCover"}, whenAll(rule, [](const Rule& each) { return each.noiseSize > 0; }));
    form->showWhen({"scatter"},
                   whenAll(theCurrentLayer(), [](const Layer& each) { return each.kind == LayerKind::Props; }));
    auto* holder = new QWidget;
    auto* column = new QVBoxLayout(holder);
    column->setContentsMargins({});
    column->addWidget(form);
    column->addStretch();
    auto* scroller = new QScrollArea;
    scroller->setWidget(holder);
    scroller->setWidgetResizable(true);
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroller->setMinimumSize(190, 20);
    return scroller;
}

ActionRows RulesPanel::actions()
{
    return DerivedActions([this] { return document(); }, [this] { emit dockWanted("dock.rules"); }).all();
}

ActionRows RulesPanel::listActions()
{
    const auto needsRule = [this] {
        return chosenRule(document()->scene(), document()->selection()) ? QString() : tr("Add a rule first.");
    };
    const auto adding = [this](const QString& name, bool copies) {
        return [=, this] {
            editRules(name, [&](std::vector<Rule>& rules, int& index) {
                Rule rule = copies ? rules[index] : Rule();
                rule.seed = freeRuleSeed(rules);
                index = copies ? index + 1 : static_cast<int>(rules.size());
                rules.insert(rules.begin() + index, std::move(rule));
            });
        };
    };
    const auto moving = [this](int by) {
        return [=, this] {
            editRules(tr("Move rule"), [&](std::vector<Rule>& rules, int& index) {
                const int from = std::exchange(index, std::clamp(index + by, 0, static_cast<int>(rules.size()) - 1));
                std::swap(rules[from], rules[index]);
            });
        };
    };
    const auto remove = [this] {
        editRules(tr("Remove rule"), [](std::vector<Rule>& rules, int& index) { rules.erase(rules.begin() + index); });
    };
    return {
        {"rule.add", tr("Add Rule"), "add", "", {}, adding(tr("Add rule"), false)},
        {"rule.duplicate", tr("Duplicate Rule"), "duplicate", "", {}, adding(tr("Duplicate rule"), true), needsRule},
        {"rule.raise", tr("Try Earlier"), "up", "", {}, moving(-1), needsRule},
        {"rule.lower", tr("Try Later"), "down", "", {}, moving(1), needsRule},
        {},
        {"rule.remove", tr("Remove Rule"), "delete", "", {}, remove, needsRule}};
}

void RulesPanel::editRules(const QString& name, const std::function<void(std::vector<Rule>&, int&)>& change)
{
    int index = std::max(0, m_list->currentRow());
    if (!document() || !rulesOf(document()->scene(), document()->selection()))
        return;
    document()->edit(
        name, [&](Scene& scene) { change(scene.editDerivedOf(document()->selection().layerId)->rules.edit(), index); });
    chooseRule(*document(), index);
}

void RulesPanel::follow(Document& document)
{
    refreshOn([](const SceneDiff& changed) { return changed.details || changed.layers; });
    connect(&document, &Document::selectionChanged, this, &RulesPanel::refresh);
}

void RulesPanel::refresh()
{
    const std::vector<Rule>* rules = rulesOf(document()->scene(), document()->selection());
    showHint(rules ? QString()
                   : tr("Rules decorate the map as you paint. Begin with Layer > New Rule Layer, or select a decorated "
                        "spot and choose Layer > Rule Like This."));
    const QSignalBlocker blocker(m_list);
    const int count = rules ? static_cast<int>(rules->size()) : 0;
    while (m_list->count() > count)
        delete m_list->takeItem(count);
    for (int index = 0; index < count; ++index) {
        QListWidgetItem* item = index < m_list->count() ? m_list->item(index) : new QListWidgetItem(m_list);
        item->setText(ruleTitle(*rules, index));
        item->setCheckState((*rules)[index].enabled ? Qt::Checked : Qt::Unchecked);
    }
    m_list->setCurrentRow(std::min(document()->selection().rule, count - 1));
}

} // namespace terrace
