#include "scripting/desk.h"

#include "formats/project_file.h"
#include "formats/scene_file.h"
#include "images/art_loader.h"

#include <QFileInfo>

namespace terrace {

LoneDesk::LoneDesk(Warn warn)
    : m_warn(std::move(warn))
{
}

std::vector<Document*> LoneDesk::documents() const
{
    std::vector<Document*> all(m_documents.size());
    std::ranges::transform(m_documents, all.begin(), [](const auto& each) { return each.get(); });
    return all;
}

void LoneDesk::add(std::unique_ptr<Document> document)
{
    m_current = m_documents.emplace_back(std::move(document)).get();
    m_saved[m_current] = m_current->committed();
}

Document* LoneDesk::open(const QString& path)
{
    const QString whole = QFileInfo(path).absoluteFilePath();
    for (Document* document : documents()) {
        if (document->path() == whole)
            return m_current = document;
    }
    const auto art = makeArtLibrary();
    LoadedScene loaded = loadScene(path, *art);
    for (const FileNote& warning : loaded.warnings)
        m_warn(warning.message());
    add(std::make_unique<Document>(std::move(loaded.scene), art));
    m_current->setPath(whole);
    return m_current;
}

void LoneDesk::close(Document& document)
{
    m_saved.erase(&document);
    std::erase_if(m_documents, [&](const auto& each) { return each.get() == &document; });
    m_current = m_documents.empty() ? nullptr : m_documents.back().get();
}

bool LoneDesk::save(Document& document)
{
    if (document.path().isEmpty())
        return false;
    const Scene& scene = document.committed();
    for (const FileNote& warning : saveScene(scene, document.path(), *document.art()))
        m_warn(warning.message());
    for (const Shared<Tileset>& tileset : scene.tilesets) {
        const Tileset* opened = m_saved[&document].tileset(tileset->id);
        if (!tileset->sourcePath.empty() && opened && *opened != *tileset)
            saveTileset(*tileset);
    }
    m_saved[&document] = scene;
    document.markSaved(document.path(), document.history().current());
    document.amend([](Scene& each) { each.idRun.next = 0; });
    return true;
}

Project LoneDesk::project() const
{
    const QString path = !m_project.isEmpty()       ? m_project
        : m_current && !m_current->path().isEmpty() ? findProject(m_current->path())
                                                    : QString();
    return path.isEmpty() ? Project() : loadProject(path).project;
}

} // namespace terrace
