#include "rules/automapper.h"

#include "formats/file_stamp.h"
#include "forms/background_job.h"
#include "forms/messages.h"

#include <QWidget>

namespace terrace {

Automapper::Automapper(CurrentDocument current, QWidget* window)
    : QObject(window)
    , m_current(std::move(current))
    , m_window(window)
{
}

Automapper::~Automapper()
{
    if (m_followed)
        m_followed->setDraftRules({});
}

ActionRows Automapper::actions()
{
    const auto needsFile = [this] {
        return m_current() && !m_current()->path().isEmpty() ? QString()
                                                             : tr("Save the scene beside a rules.txt first.");
    };
    return {{"scene.automap", tr("AutoMap"), nullptr, "Ctrl+Shift+M",
             tr("Applies Tiled's Automapping rules to the selected cells, or to all."), [this] { apply(); }, needsFile},
            {"scene.automapWhileDrawing", tr("AutoMap While Drawing"), nullptr, "",
             tr("Applies Tiled's Automapping rules around each stroke."), [this] { setWhileDrawing(!m_whileDrawing); },
             needsFile, [this] { return m_whileDrawing; }}};
}

std::shared_ptr<const LoadedRules> Automapper::rulesFor(const Document& document)
{
    const QString path = findRulesFile(document.path());
    if (path.isEmpty())
        throw FileError(document.path(), {}, tr("there is no rules.txt beside it, and its project names none"));
    const auto stamps = [&] {
        QStringList all{document.path(), path};
        for (const QString& file : m_rules ? m_rules->files : QStringList())
            all << stampOf(file);
        return all;
    };
    if (!m_rules || stamps() != m_stamps) {
        m_rules = std::make_shared<const LoadedRules>(loadRules(path, document.path(), *document.art()));
        m_stamps = stamps();
    }
    return m_rules;
}

void Automapper::apply()
{
    Document& document = *m_current();
    Scene scene = document.committed();
    try {
        const std::shared_ptr<const LoadedRules> rules = rulesFor(document);
        // Each step of the history rolls the dice anew.
        const AutomapJob job{.cells = document.selection().cells,
                             .seed = static_cast<std::uint32_t>(document.history().current().serial)};
        if (!runJob(m_window,
                    {tr("Applying the rules…"), tr("The rules can't be applied."),
                     [&, art = document.art(), path = document.path()](Progress&) {
                         applyRules(scene, *rules, job, *art, path);
                     }}))
            return;
        const bool changes = scene != document.committed();
        document.edit(tr("AutoMap"), [&](Scene& next) { next = scene; });
        emit reported(!rules->warnings.empty() ? rules->warnings.front().message()
                          : changes            ? tr("The rules were applied.")
                                               : tr("The rules changed nothing."));
    } catch (const FileError& error) {
        showError(m_window, tr("The rules can't be applied."), error.message());
    }
}

void Automapper::applyToDraft(const Document& document, Scene& draft, const Scene& committed)
{
    try {
        if (const AutomapJob job = jobOfDrawing(draft, committed); !job.changedLayers.empty())
            applyRules(draft, *rulesFor(document), job, *document.art(), document.path());
    } catch (const FileError& error) {
        emit reported(error.message());
    }
}

void Automapper::setWhileDrawing(bool isOn)
{
    try {
        m_whileDrawing = isOn && rulesFor(*m_current());
    } catch (const FileError& error) {
        showError(m_window, tr("The rules can't be applied."), error.message());
    }
    followCurrent();
}

void Automapper::followCurrent()
{
    if (m_followed)
        m_followed->setDraftRules({});
    m_followed = m_whileDrawing && m_current() && !m_current()->path().isEmpty() ? m_current() : nullptr;
    if (m_followed)
        m_followed->setDraftRules(
            [this](Scene& draft, const Scene& committed) { applyToDraft(*m_followed, draft, committed); });
}

} // namespace terrace
