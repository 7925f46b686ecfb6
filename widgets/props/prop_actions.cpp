#include "props/prop_actions.h"

#include "canvas/canvas.h"
#include "canvas/workbench.h"
#include "edit/groups.h"
#include "edit/prefab_links.h"
#include "edit/prefabs.h"
#include "edit/props.h"
#include "props/prefab_section.h"

#include <QInputDialog>

namespace terrace {

namespace {

std::function<QString()> needsProps(const CurrentCanvas& current, std::size_t count = 1)
{
    return [=] {
        if (current() && current()->document().selection().propIds.size() >= count)
            return QString();
        return count == 1 ? PropActions::tr("Select some props first.")
                          : PropActions::tr("Select two or more props first.");
    };
}

} // namespace

void PropActions::transform(Canvas& canvas, const QString& stepName, const PropTransform& transform)
{
    Document& document = canvas.document();
    document.edit(stepName, [&](Scene& scene) {
        transformProps(scene, *document.stage(), document.selection().propIds, transform);
    });
}

void PropActions::removeSelected(Canvas& canvas)
{
    const std::vector<int> ids = canvas.document().selection().propIds;
    canvas.document().edit(tr("Delete %n prop(s)", nullptr, static_cast<int>(ids.size())), [&](Scene& scene) {
        removeProps(scene, ids);
        dropEmptyGroups(scene);
    });
}

void PropActions::carry(Canvas& canvas, Prefab prefab)
{
    Selection selection = canvas.document().selection();
    selection.prefab = std::move(prefab);
    selection.propIds.clear();
    canvas.document().select(std::move(selection));
    canvas.workbench().chooseTool("place");
}

ActionRows PropActions::copies(const CurrentCanvas& current)
{
    const auto duplicate = [=] {
        Document& document = current()->document();
        std::vector<int> ids = document.selection().propIds;
        document.edit(tr("Duplicate %n prop(s)", nullptr, static_cast<int>(ids.size())), [&](Scene& scene) {
            ids = duplicateProps(scene, ids, scene.grid.axialToPixel({1, 0}) - scene.grid.axialToPixel({0, 0}));
        });
        document.selectProps(ids);
    };
    const auto save = [=] {
        Document& document = current()->document();
        const QString name = QInputDialog::getText(current(), tr("Save as Prefab"), tr("Name:"), QLineEdit::Normal,
                                                   tr("Prefab %1").arg(document.scene().prefabs->size() + 1));
        if (name.isEmpty())
            return;
        document.edit(tr("Save prefab"), [&](Scene& scene) {
            savePrefab(scene, *document.stage(), document.selection().propIds, name.toStdString());
        });
    };
    ActionRows rows{{"duplicate", tr("D&uplicate"), "duplicate", "Ctrl+D",
                     tr("Copies the selected props to the next cell."), duplicate, needsProps(current)},
                    {"save-prefab", tr("Sa&ve as Prefab…"), "stamp", "",
                     tr("Keeps the selected props in the Stamps panel, to be placed again."), save,
                     needsProps(current)}};
    std::ranges::copy(prefabActions([=] { return current() ? &current()->document() : nullptr; }),
                      std::back_inserter(rows));
    return rows;
}

ActionRows PropActions::scaling(const CurrentCanvas& current)
{
    const auto row = [=](const char* id, const QString& text, const char* key, double scale) {
        return ActionRow{id,
                         text,
                         nullptr,
                         key,
                         tr("Scales the selected props. Their corner handles do too."),
                         [=] { transform(*current(), tr("Scale props"), {.scale = scale}); },
                         needsProps(current)};
    };
    return {row("larger", tr("&Larger"), "Ctrl+]", 1.25), row("smaller", tr("&Smaller"), "Ctrl+[", 0.8)};
}

ActionRows PropActions::aligning(const CurrentCanvas& current)
{
    const auto row = [=](const char* id, const QString& text, PropAlignment alignment) {
        const auto run = [=] {
            Document& document = current()->document();
            document.edit(tr("Align props"), [&](Scene& scene) {
                alignProps(scene, *document.stage(), document.selection().propIds, alignment);
            });
        };
        const QString help = alignment < PropAlignment::AlongX
            ? tr("Lines up the pictures on screen.")
            : tr("Stands the props in a row on the ground, through the one that was selected last.");
        return ActionRow{id, text, nullptr, "", help, run, needsProps(current, 2)};
    };
    using enum PropAlignment;
    return {row("align.alongX", tr("Line Up Along &X"), AlongX),
            row("align.alongY", tr("Line Up Along &Y"), AlongY),
            {},
            row("align.left", tr("Align Left"), Left),
            row("align.centre", tr("Align Centres"), Centre),
            row("align.right", tr("Align Right"), Right),
            row("align.top", tr("Align Tops"), Top),
            row("align.middle", tr("Align Middles"), Middle),
            row("align.bottom", tr("Align Bottoms"), Bottom)};
}

} // namespace terrace
