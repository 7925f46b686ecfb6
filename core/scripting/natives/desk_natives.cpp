#include "formats/project_file.h"
#include "scripting/extensions.h"
#include "scripting/script_host.h"

namespace terrace {

void ScriptHost::addDeskNatives()
{
    const auto slotOrNull = [this](Document* document) { return document ? toScript(slotOf(*document)) : QVariant(); };
    m_natives.addOnMain("activeSlot", [=, this] { return slotOrNull(m_desk.current()); });
    m_natives.addOnMain("openSlots", [=, this] {
        QVariantList all;
        std::ranges::transform(m_desk.documents(), std::back_inserter(all), slotOrNull);
        return all;
    });
    m_natives.addOnMain("openMap", [=, this](const QString& path) { return slotOrNull(m_desk.open(path)); });
    m_natives.addOnMain("closeMap", [this](const SlotPtr& slot) { m_desk.close(documentOf(*slot)); });
    m_natives.addOnMain("showMap", [this](const SlotPtr& slot) {
        if (slot->documentNumber != 0)
            return m_desk.makeCurrent(documentOf(*slot));
        auto document = std::make_unique<Document>(slot->finished(), slot->art);
        document->markUnsaved();
        slot->documentNumber = ++m_documentsSeen;
        m_copies.push_back({document.get(), slot, {}, {}});
        follow(m_copies.back());
        m_desk.add(std::move(document));
    });
    m_natives.addOnMain("saveMap", [this](const SlotPtr& slot) {
        commit();
        const bool isSaved = m_desk.save(documentOf(*slot));
        catchUp();
        return isSaved;
    });
    m_natives.addOnMain("stepBy", [this](const SlotPtr& slot, int steps) {
        commit();
        documentOf(*slot).goToStep(documentOf(*slot).history().index() + steps);
        catchUp();
    });
    m_natives.addOnMain("projectFacts", [this] {
        const Project project = m_desk.project();
        return QVariantMap{{"fileName", toScript(project.path)},
                           {"folders", toScript(project.folders)},
                           {"extensionsPath", projectExtensionsFolder(project)}};
    });
    m_natives.addOnMain("projectMaps", [this] { return listProject(m_desk.project()).maps; });
    m_natives.addOnMain("projectTypes", [this] {
        const Project project = m_desk.project();
        const Document* document = m_desk.current();
        return std::make_shared<SceneSlot>(SceneSlot{
            .scene = {.types = project.path.empty() && document ? document->committed().types : project.types},
            .isReadOnly = true});
    });

    // A window puts its own in the place of these.
    m_natives.addOnMain("ask", [this](const QString& kind, const QVariantMap& question) {
        emit said(kind == "alert" ? Plain : Warning, question.value("text").toString());
        return QVariant();
    });
    for (const char* name : {"makeDialog", "triggerAction", "viewFacts", "setView"})
        m_natives.add(name, [] { throw ScriptError(tr("This needs the window.")); });
}

} // namespace terrace
