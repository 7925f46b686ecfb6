#include "props/prefab_section.h"

#include "edit/prefab_links.h"
#include "edit/prop_settings.h"
#include "forms/action_bar.h"
#include "forms/sections.h"
#include "theme/theme.h"

#include <QCoreApplication>
#include <QGridLayout>
#include <QLabel>
#include <QToolButton>

namespace terrace {
namespace {

std::optional<PrefabCopy> selectedCopy(const Document* document)
{
    return document ? copyAmong(document->scene(), document->selection().propIds) : std::nullopt;
}

/// The selected props that have no prefab.
int joiningCount(const Document& document)
{
    const Scene& scene = document.scene();
    return static_cast<int>(std::ranges::count_if(document.selection().propIds,
                                                  [&](int id) { return !originalOf(scene, *scene.prop(id)); }));
}

/// Changes the selected copy as the committed scene has it.
void editSelectedCopy(Document& document, const QString& name,
                      const std::function<void(Scene&, const PrefabCopy&)>& change)
{
    document.edit(name, [&](Scene& scene) {
        if (const std::optional<PrefabCopy> copy = copyAmong(scene, document.selection().propIds))
            change(scene, *copy);
    });
}

class PrefabForm : public Form {
    Q_DECLARE_TR_FUNCTIONS(PrefabForm)

public:
    PrefabForm()
        : m_summary(makeNote())
        , m_more(makeNote())
    {
        m_summary->setObjectName("prefabSummary");
        auto* grid = new QGridLayout(this);
        grid->setContentsMargins({});
        grid->setVerticalSpacing(2);
        grid->setColumnStretch(0, 1);
        grid->addWidget(m_summary, 0, 0, 1, 2);
        for (std::size_t i = 0; i < m_rows.size(); ++i) {
            auto& [label, button] = m_rows[i] = {new QLabel, new QToolButton};
            label->setTextFormat(Qt::PlainText);
            label->setWordWrap(true);
            label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
            label->setObjectName("prefabOverride");
            button->setObjectName("resetOverride");
            button->setIcon(icon("undo"));
            button->setAutoRaise(true);
            button->setToolTip(plainTip(tr("Takes the prefab's value again.")));
            connect(button, &QToolButton::clicked, this, [this, i] { reset(i); });
            grid->addWidget(label, static_cast<int>(i) + 1, 0);
            grid->addWidget(button, static_cast<int>(i) + 1, 1);
        }
        grid->addWidget(m_more, static_cast<int>(m_rows.size()) + 1, 0, 1, 2);
    }

    static ActionRows actions(const CurrentDocument& current, bool forMenu)
    {
        const auto needsCopy = [=] {
            return selectedCopy(current()) ? QString() : tr("Select props of one placed prefab first.");
        };
        const auto needsChange = [=](bool mayJoin) {
            return [=] {
                const std::optional<PrefabCopy> copy = selectedCopy(current());
                if (!copy)
                    return needsCopy();
                return (mayJoin && joiningCount(*current()) > 0) || !overridesOf(current()->scene(), *copy).empty()
                    ? QString()
                    : tr("This copy is just like its prefab.");
            };
        };
        const auto apply = [=] {
            editSelectedCopy(*current(), tr("Apply to prefab"), [&](Scene& scene, const PrefabCopy& copy) {
                applyToPrefab(scene, copy, current()->selection().propIds);
            });
        };
        const auto reset = [=] {
            editSelectedCopy(*current(), tr("Reset to prefab"), [](Scene& scene, const PrefabCopy& copy) {
                resetOverrides(scene, copy, overridesOf(scene, copy));
            });
        };
        return {{"prefab.apply", forMenu ? tr("Apply to Prefab") : tr("Apply"), nullptr, "",
                 tr("Makes the prefab like this copy, with any other selected props. Its other copies follow."), apply,
                 needsChange(true)},
                {"prefab.reset", forMenu ? tr("Reset to Prefab") : tr("Reset"), nullptr, "",
                 tr("Makes this copy like its prefab again."), reset, needsChange(false)},
                {"prefab.unlink", forMenu ? tr("Unlink from Prefab") : tr("Unlink"), nullptr, "",
                 tr("Turns this copy into plain props, which no longer follow the prefab."),
                 [=] { editSelectedCopy(*current(), tr("Unlink from prefab"), unlinkCopy); }, needsCopy}};
    }

private:
    static QString memberName(const Prefab& prefab, int memberId)
    {
        const auto member = std::ranges::find(prefab.props, memberId, &Prop::id);
        const std::string& name = member->name.empty() ? member->className : member->name;
        return name.empty() ? tr("Prop %1").arg(member - prefab.props.begin() + 1) : QString::fromStdString(name);
    }

    static QString describe(const Prefab& prefab, const PrefabOverride& one)
    {
        using enum PrefabOverride::Kind;
        if (one.kind == Order)
            return tr("The order of its props");
        if (one.kind == Group) {
            const std::string& name = std::ranges::find(prefab.groups, one.id, &SortingGroup::id)->name;
            return tr("The group \"%1\"").arg(QString::fromStdString(name));
        }
        if (one.kind == Removed)
            return tr("%1: removed").arg(memberName(prefab, one.id));
        const QString what = one.kind == Setting ? QCoreApplication::translate(
                                 "Fields", std::ranges::find(propSettings(), one.key, &PropSetting::key)->label)
                                                 : QString::fromStdString(one.key);
        return prefab.props.size() > 1 ? tr("%1: %2").arg(memberName(prefab, one.id), what) : what;
    }

    void refresh() override
    {
        const Scene& scene = document()->scene();
        const std::optional<PrefabCopy> copy = selectedCopy(document());
        m_shown = copy ? overridesOf(scene, *copy) : PrefabOverrides();
        if (!copy)
            return;
        // Those of the selected props come first.
        std::ranges::stable_partition(m_shown, [&](const PrefabOverride& one) {
            const auto prop = copy->propOfMember.find(one.id);
            return prop != copy->propOfMember.end()
                && std::ranges::count(document()->selection().propIds, prop->second) > 0;
        });
        const Prefab& prefab = *scene.prefab(copy->prefabId);
        const QString summary =
            m_shown.empty() ? tr("A copy of \"%1\", with no overrides.") : tr("A copy of \"%1\". It overrides:");
        m_summary->setText(summary.arg(QString::fromStdString(prefab.name)));
        for (std::size_t i = 0; i < m_rows.size(); ++i) {
            const auto [label, button] = m_rows[i];
            label->setText(i < m_shown.size() ? describe(prefab, m_shown[i]) : QString());
            button->setAccessibleName(tr("Reset %1").arg(label->text()));
            label->setVisible(i < m_shown.size());
            button->setVisible(i < m_shown.size());
        }
        QStringList notes;
        if (m_shown.size() > m_rows.size())
            notes << tr("And %n more.", nullptr, static_cast<int>(m_shown.size() - m_rows.size()));
        if (const int joining = joiningCount(*document()); joining > 0)
            notes << tr("Apply adds %n selected prop(s) to the prefab.", nullptr, joining);
        m_more->setText(notes.join(' '));
        m_more->setVisible(!notes.isEmpty());
    }

    void reset(std::size_t row)
    {
        if (!isCurrent() || row >= m_shown.size())
            return;
        editSelectedCopy(*document(), tr("Reset override"), [one = m_shown[row]](Scene& scene, const PrefabCopy& copy) {
            resetOverrides(scene, copy, {one});
        });
    }

    QLabel* m_summary;
    QLabel* m_more;
    std::array<std::pair<QLabel*, QToolButton*>, 10> m_rows{};
    PrefabOverrides m_shown;
};

} // namespace

ActionRows prefabActions(const CurrentDocument& current)
{
    return PrefabForm::actions(current, true);
}

void addPrefabSection(SectionPanel& panel, const CurrentDocument& current)
{
    panel.addSection(
        {SectionPanel::tr("Prefab"),
         inspecting(Subject::Props, [](const Document& document) { return selectedCopy(&document).has_value(); }),
         {new PrefabForm, new ActionBar(PrefabForm::actions(current, false), ActionBar::Look::Words)}});
}

} // namespace terrace
