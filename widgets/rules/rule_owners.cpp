#include "rules/rule_owners.h"

#include <QCoreApplication>

namespace terrace {

const std::vector<Rule>* rulesOf(const Scene& scene, const Selection& selection)
{
    const Derived* derived = scene.derivedOf(selection.layerId);
    return derived && derived->kind == Derivation::Rules ? &*derived->rules : nullptr;
}

const Rule* chosenRule(const Scene& scene, const Selection& selection)
{
    const std::vector<Rule>* rules = rulesOf(scene, selection);
    return rules && !rules->empty() ? &(*rules)[std::min<std::size_t>(selection.rule, rules->size() - 1)] : nullptr;
}

Owners<Rule> theChosenRule()
{
    return {[](const Scene& scene, const Selection& selection) {
                const Rule* rule = chosenRule(scene, selection);
                return rule ? std::vector{rule} : std::vector<const Rule*>();
            },
            [](Scene& scene, const Selection& selection, const std::function<void(Rule&)>& change) {
                if (const Rule* rule = chosenRule(scene, selection)) {
                    const auto index = rule - rulesOf(scene, selection)->data();
                    change(scene.editDerivedOf(selection.layerId)->rules.edit()[index]);
                }
            }};
}

void chooseRule(Document& document, int index)
{
    Selection selection = document.selection();
    selection.rule = std::max(0, index);
    document.select(std::move(selection));
}

QString ruleTitle(std::span<const Rule> rules, int index)
{
    return rules[index].name.empty() ? QCoreApplication::translate("Rules", "Rule %1").arg(index + 1)
                                     : QString::fromStdString(rules[index].name);
}

} // namespace terrace
