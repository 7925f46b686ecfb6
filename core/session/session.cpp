#include "session/session.h"

#include "edit/shared_changes.h"
#include "formats/file_stamp.h"
#include "formats/project/scene_types.h"
#include "formats/safe_file.h"
#include "session/art_watcher.h"
#include "session/saving.h"

#include <QFileInfo>

namespace terrace {

Session::Session(const QString& recoveryFolder)
{
    if (!recoveryFolder.isEmpty())
        m_recovery = std::make_unique<RecoveryKeeper>(*this, recoveryFolder);
}

Session::~Session()
{
    for (Document* document : m_documents)
        document->m_session = nullptr;
}

void Session::add(Document& document)
{
    if (std::exchange(document.m_session, this) == this)
        return;
    new ArtWatcher(document);
    m_documents.push_back(&document);
    m_sharedFiles.add(document);
    if (document.path().isEmpty() && m_project && !m_project->project().path.empty())
        joinProjectAt(document, QString::fromStdString(m_project->project().path));
    connect(&document, &Document::historyChanged, this, &Session::documentsChanged);
    emit documentsChanged();
}

void Session::remove(Document& document)
{
    std::erase(m_documents, &document);
    m_sharedFiles.remove(document);
    emit documentsChanged();
}

Document* Session::documentAt(const QString& path) const
{
    const QFileInfo file(path);
    const auto found = std::ranges::find_if(m_documents, [&](const Document* open) {
        return !path.isEmpty() && (open->path() == path || (file.exists() && QFileInfo(open->path()) == file));
    });
    return found != m_documents.end() ? *found : nullptr;
}

void Session::openProject(const QString& path)
{
    m_project = std::make_unique<OpenProject>(path);
    connect(m_project.get(), &OpenProject::changed, this, &Session::projectChanged);
    emit projectChanged();
}

void Session::createProject(const QString& path)
{
    const QString folder = QFileInfo(path).absolutePath();
    if (const QString other = findProject(folder); !other.isEmpty() && QFileInfo(other).absolutePath() == folder)
        throw FileError(other, {}, tr("this folder has a project already; open that one, or choose another folder"));
    makeFolder(folder);
    saveProject({.path = path.toStdString(),
                 .folders = {folder.toStdString()},
                 .types = TypeBook{.sourcePath = path.toStdString()}});
    openProject(path);
    for (Document* document : m_documents) {
        if (!document->path().isEmpty())
            joinProjectAt(*document, document->path());
    }
}

void Session::closeProject()
{
    m_project.reset();
    emit projectChanged();
}

std::shared_ptr<ProjectMaps> Session::maps() const
{
    Project project = m_project ? m_project->project() : Project();
    if (const TypeBook* edited = m_sharedFiles.typesOf(project.types->sourcePath))
        project.types = *edited;
    OpenMaps open;
    for (const Document* document : m_documents)
        open[document->path()] = document->stage();
    return std::make_shared<ProjectMaps>(std::move(project), open, m_indexes);
}

std::vector<FileNote> Session::moveFile(const QString& from, const QString& to,
                                        const std::function<bool(std::function<void(Progress&)>)>& run)
{
    m_sharedFiles.lookAtDisk();
    m_project->refresh();
    const std::shared_ptr<void> pause = m_sharedFiles.pause();
    const std::vector<Document*> upToDate = upToDateDocuments(*this);
    Document* moved = documentAt(from);
    MendedFiles mended;
    if (!run([&, project = m_project->project()](Progress& progress) {
            mended = moveProjectFile(project, from, to, &progress);
        }))
        return {};
    m_sharedFiles.followMove(pathMover(from, to));
    if (moved)
        moved->setPath(to);
    mended.paths << to;
    noteMended(upToDate, mended);
    m_project->refresh();
    return mended.notes;
}

void Session::followProjectOf(const Document& document)
{
    if (document.path().isEmpty() || (m_project && m_project->files().maps.contains(document.path())))
        return;
    const QString path = findProject(document.path());
    try {
        if (m_project && m_project->path() == path)
            m_project->refresh();
        else if (!path.isEmpty())
            openProject(path);
    } catch (const FileError&) {
        // The scene was given a warning about it when it was read.
    }
}

const Shared<TypeBook>* Session::typesFor(const QString& map) const
{
    const bool liesOutside = m_project && !m_project->project().path.empty() && findProject(map).isEmpty()
        && files::isInFoldersOf(QString::fromStdString(m_project->project().path), map);
    return liesOutside ? &m_project->project().types : nullptr;
}

void Session::joinProjectAt(Document& document, const QString& path)
{
    const Shared<TypeBook>* listed = typesFor(path);
    const QString file = listed ? QString::fromStdString((*listed)->sourcePath) : findProject(path);
    if (file.toStdString() == document.committed().types->sourcePath)
        return;
    try {
        if (file.isEmpty())
            document.amend([](Scene& scene) { scene.types.edit().sourcePath.clear(); });
        else
            document.amend([book = *loadTypes(file)](Scene& scene) { joinTypes(scene, book); });
        m_sharedFiles.join(document);
    } catch (const FileError&) {
        // With a broken project file, the scene goes on storing the types that it has.
    }
}

} // namespace terrace
