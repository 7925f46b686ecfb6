#include "scripting/script_host.h"

#include "formats/file_error.h"
#include "scripting/extensions.h"
#include "scripting/script_engine.h"

#include <QDir>
#include <QFileInfo>
#include <QScopeGuard>
#include <QScopedValueRollback>

namespace terrace {

ScriptHost::ScriptHost(Desk& desk, QObject* parent)
    : QObject(parent)
    , m_desk(desk)
{
    for (const auto add : {addSettingNatives, addPropertyNatives, addLayerNatives, addCellNatives, addTilesetNatives,
                           addWorldNatives, addFileNatives, addImageNatives, addAssetNatives})
        add(m_natives);
    addOwnNatives();
    addDeskNatives();
}

ScriptHost::~ScriptHost()
{
    m_waiter = {};
    stopEngine();
}

void ScriptHost::stopEngine()
{
    if (m_relay)
        m_relay->onScriptThread([this] { m_engine.reset(); });
}

void ScriptHost::addOwnNatives()
{
    m_natives.addOnMain("say", [this](int level, const QString& text) { emit said(static_cast<Level>(level), text); });
    m_natives.add("scriptArguments", [this] { return m_arguments; });
    m_natives.addOnMain("nameStep", [this](const QString& name) { m_stepName = name; });
    m_natives.addOnMain("offer", [this](int kind, const QString& id, const QVariantMap& facts) {
        const auto known =
            std::ranges::find_if(m_offers, [&](const Offer& each) { return each.kind == kind && each.id == id; });
        (known != m_offers.end() ? *known : m_offers.emplace_back()) = {static_cast<Offer::Kind>(kind), id, facts};
        m_offersChanged = true;
    });
}

void ScriptHost::loadExtensions(const QStringList& folders)
{
    emit aboutToReload();
    stopEngine();
    m_offers.clear();
    QDir::setSearchPaths("ext", extensionFolders(folders));
    for (const QString& file : extensionFiles(folders)) {
        try {
            runFile(file);
        } catch (const ScriptError& error) {
            emit said(Error, error.message());
        }
    }
    emit offersChanged();
}

void ScriptHost::runFile(const QString& path)
{
    const QFileInfo file(path);
    run(file.fileName(), Changes::Committed, [&](ScriptEngine& engine) {
        engine.enter("beginFile", {file.absoluteFilePath()});
        engine.runFile(file.absoluteFilePath());
    });
}

QString ScriptHost::evaluate(const QString& text)
{
    QString result;
    run({}, Changes::Committed, [&](ScriptEngine& engine) {
        engine.enter("beginFile", {QString()});
        result = engine.evaluate(text);
    });
    return result;
}

QVariant ScriptHost::enter(const QString& entry, const QVariantList& arguments, const QString& stepName,
                           Changes changes)
{
    QVariant result;
    run(stepName, changes, [&](ScriptEngine& engine) { result = engine.enter(entry, arguments); });
    return result;
}

void ScriptHost::run(const QString& stepName, Changes changes, const std::function<void(ScriptEngine&)>& work)
{
    if (isBusy())
        throw ScriptError(tr("Another script is running."));
    if (!m_relay) {
        m_relay = std::make_unique<Relay>();
        m_relay->setWaiter([this] {
            if (m_waiter && isRunning() && m_engine)
                m_waiter();
        });
    }
    if (!m_engine) {
        std::unique_ptr<ScriptEngine> made;
        m_relay->onScriptThread([&] { made = std::make_unique<ScriptEngine>(m_natives, *m_relay); });
        m_engine = std::move(made);
    }
    if (m_depth++ == 0) {
        m_stepName = stepName.isEmpty() ? tr("Script") : stepName;
        m_changes = changes;
        catchUp();
        emit runningChanged();
    }
    const auto end = qScopeGuard([this] { endRun(); });
    // A call from a dialog that throws takes back only its own changes.
    std::vector<std::tuple<SlotPtr, Scene>> before;
    before.reserve(m_copies.size());
    for (const Copy& copy : m_copies)
        before.emplace_back(copy.slot, copy.slot->scene);
    try {
        try {
            m_relay->onScriptThread([&] { work(*m_engine); });
            if (m_depth == 1 && m_changes != Changes::Dropped)
                commit();
        } catch (const FileError& error) {
            throw ScriptError(error.message());
        }
    } catch (const ScriptError&) {
        for (auto& [slot, scene] : before)
            slot->scene = std::move(scene);
        throw;
    }
}

void ScriptHost::endRun()
{
    if (--m_depth > 0)
        return;
    m_engine->setStopped(false);
    emit runningChanged();
    if (std::exchange(m_offersChanged, false))
        emit offersChanged();
}

void ScriptHost::stop()
{
    if (isRunning())
        m_engine->setStopped(true);
}

void ScriptHost::commit()
{
    // All are checked before any is changed.
    std::vector<std::optional<Scene>> scenes;
    scenes.reserve(m_copies.size());
    for (const Copy& copy : m_copies) {
        const bool isChanged = copy.document && copy.slot->scene != copy.scene;
        if (isChanged && m_changes != Changes::Drafted && copy.document->committed() != copy.scene)
            throw ScriptError(tr("%1 changed while the script ran, so the script's changes were dropped.")
                                  .arg(copy.document->title()));
        scenes.push_back(isChanged ? std::optional(copy.slot->finished()) : std::nullopt);
    }
    const QScopedValueRollback committing(m_isCommitting, true);
    for (std::size_t i = 0; i < scenes.size(); ++i) {
        const Copy copy = m_copies[i];
        if (const std::optional<Scene>& changed = scenes[i]; copy.document && changed) {
            if (m_changes == Changes::Drafted)
                copy.document->showDraft(*changed);
            else
                copy.document->edit(m_stepName, [&](Scene& scene) { scene = *changed; });
        }
        if (copy.document && copy.slot->selection != copy.selection)
            copy.document->select(copy.slot->selection);
    }
    catchUp();
}

void ScriptHost::catchUp()
{
    std::erase_if(m_copies, [](const Copy& copy) { return !copy.document; });
    for (Copy& copy : m_copies)
        follow(copy);
}

void ScriptHost::follow(Copy& copy) const
{
    SceneSlot& slot = *copy.slot;
    slot.scene = copy.scene = m_changes == Changes::Drafted ? copy.document->scene() : copy.document->committed();
    slot.selection = copy.selection = copy.document->selection();
    slot.path = copy.document->path();
    slot.isModified = copy.document->isModified();
}

SlotPtr ScriptHost::slotOf(Document& document)
{
    for (const Copy& copy : m_copies) {
        if (copy.document == &document)
            return copy.slot;
    }
    m_copies.push_back(
        {&document,
         std::make_shared<SceneSlot>(SceneSlot{.art = document.art(), .documentNumber = ++m_documentsSeen}),
         {},
         {}});
    follow(m_copies.back());
    return m_copies.back().slot;
}

Document& ScriptHost::documentOf(const SceneSlot& slot) const
{
    for (const Copy& copy : m_copies) {
        if (copy.slot.get() == &slot && copy.document)
            return *copy.document;
    }
    throw ScriptError(tr("This asset is not open."));
}

std::vector<Offer> ScriptHost::offers(Offer::Kind kind) const
{
    std::vector<Offer> some;
    std::ranges::copy_if(m_offers, std::back_inserter(some), [&](const Offer& each) { return each.kind == kind; });
    return some;
}

SlotPtr snapshotOf(const Document& document)
{
    return std::make_shared<SceneSlot>(SceneSlot{.scene = document.committed(),
                                                 .art = document.art(),
                                                 .selection = document.selection(),
                                                 .path = document.path(),
                                                 .isReadOnly = true});
}

} // namespace terrace
