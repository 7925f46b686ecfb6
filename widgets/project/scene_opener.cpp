#include "project/scene_opener.h"

#include "canvas/scene_tabs.h"
#include "formats/file_stamp.h"
#include "forms/background_job.h"
#include "forms/file_kind.h"
#include "forms/messages.h"
#include "forms/recent_files.h"
#include "images/art_loader.h"
#include "project/new_scene_dialog.h"
#include "session/session.h"

#include <QFileDialog>
#include <QMenu>

namespace terrace {
namespace {

using SceneReader = std::function<LoadedScene(const ArtLibrary&, Progress&)>;

/// Null if it failed or was cancelled. `path` is empty for an untitled scene.
std::unique_ptr<Document> readDocument(QWidget* parent, const QString& name, const QString& path,
                                       const SceneReader& read)
{
    const std::shared_ptr<ArtLibrary> art = makeArtLibrary();
    const QString stamp = stampOf(path);
    LoadedScene loaded;
    const Job job{SceneOpener::tr("Opening %1…").arg(name), SceneOpener::tr("%1 can't be opened.").arg(name),
                  [&](Progress& progress) { loaded = read(*art, progress); }};
    if (!runJob(parent, job))
        return nullptr;
    // What can only be read opens untitled, so that saving never replaces it.
    const bool imported = !loaded.format->write;
    auto document = std::make_unique<Document>(std::move(loaded.scene), art, imported ? QString() : path);
    if (imported)
        document->setUntitledName(QFileInfo(path).completeBaseName());
    document->setFileNotes(std::move(loaded.warnings));
    document->setStamp(stamp);
    return document;
}

} // namespace

SceneOpener::SceneOpener(SceneTabs& tabs, RecentFiles& recent, ArtDialogs art, QObject* parent)
    : QObject(parent)
    , m_tabs(tabs)
    , m_recent(recent)
    , m_art(std::move(art))
{
    connect(&tabs, &SceneTabs::openRequested, this, &SceneOpener::openScene);
}

ActionRows SceneOpener::fileActions()
{
    return {
        {"file.new", tr("&New Scene…"), "new", "Ctrl+N", tr("Begin an empty scene."), [this] { askForNewScene(); }},
        {"file.newFromArt", tr("New from A&rt…"), "calibrate", "Ctrl+Shift+N",
         tr("Begin a scene on the grid that your pictures were drawn for."), [this] { askForArt(); }},
        {"file.open", tr("&Open…"), "open", "Ctrl+O", tr("Open a scene, a Tiled map, a project or a world."),
         [this] { askForFiles(); }},
    };
}

ActionRows SceneOpener::sceneActions()
{
    return {{"scene.addTileset", tr("Add &Tileset…"), "tileset", "",
             tr("Add art from a sheet, loose pictures or a Tiled tileset."), [this] { addTileset(); },
             m_tabs.needsScene()}};
}

void SceneOpener::offerRecentFiles(QMenu* menu)
{
    connect(menu, &QMenu::aboutToShow, this, [this, menu] {
        menu->clear();
        const QStringList paths = RecentFiles::paths();
        for (const QString& path : paths)
            menu->addAction(QDir::toNativeSeparators(path).replace('&', "&&"), this, [this, path] { openScene(path); });
        menu->addSeparator();
        menu->addAction(tr("&Clear the List"), &m_recent, &RecentFiles::clear)->setEnabled(!paths.isEmpty());
    });
}

void SceneOpener::openFiles(const QStringList& paths)
{
    QStringList pictures;
    QStringList tilesets;
    for (const QString& given : paths) {
        const QString path = QFileInfo(given).absoluteFilePath();
        const QString project = QFileInfo(path).isDir() ? findProject(path) : QString();
        if (!project.isEmpty() && QFileInfo(project).dir() == QDir(path))
            openProject(project);
        else if (const FileKind kind = kindOfFile(path); kind == FileKind::Scene)
            openScene(path);
        else
            (kind == FileKind::Picture ? pictures : tilesets) << path;
    }
    for (const QString& path : tilesets)
        addTileset({path});
    if (!pictures.isEmpty() && m_tabs.currentDocument())
        addTileset(pictures);
    else
        newFromArt(pictures);
}

void SceneOpener::openScene(const QString& path)
{
    const QFileInfo file(path);
    if (isProjectName(path))
        return openProject(path);
    if (const Document* open = m_tabs.session().documentAt(path))
        return m_tabs.makeCurrent(*open);
    const Shared<TypeBook>* listed = m_tabs.session().typesFor(path);
    const auto read = [&, types = listed ? std::optional(*listed) : std::nullopt](const ArtLibrary& art,
                                                                                  Progress& progress) {
        return loadScene(path, art, &progress, types ? &*types : nullptr);
    };
    if (auto document = readDocument(m_tabs.window(), file.fileName(), path, read)) {
        m_tabs.add(std::move(document));
        m_recent.add(path);
    } else if (!file.exists()) {
        m_recent.remove(path);
    }
}

void SceneOpener::openProject(const QString& path)
{
    try {
        m_tabs.session().openProject(path);
        m_recent.add(path);
        emit projectOpened();
    } catch (const FileError& error) {
        showError(m_tabs.window(), tr("%1 can't be opened.").arg(QFileInfo(path).fileName()), error.message());
        if (!QFileInfo::exists(path))
            m_recent.remove(path);
    }
}

void SceneOpener::openSample(const Sample& sample)
{
    const auto read = [&](const ArtLibrary& art, Progress& progress) { return loadSample(sample, art, &progress); };
    if (auto document = readDocument(m_tabs.window(), sample.name, {}, read)) {
        document->select({.subject = Selection::Subject::Layer, .layerId = document->scene().layers.front().id});
        document->setUntitledName(freeTitle(sample.name));
        m_tabs.add(std::move(document));
    }
}

void SceneOpener::askForNewScene()
{
    const Document* open = m_tabs.currentDocument();
    NewSceneDialog dialog(open ? std::optional(open->scene().grid) : std::nullopt, m_tabs.window());
    if (dialog.exec() != QDialog::Accepted)
        return;
    auto document = std::make_unique<Document>(dialog.scene(), makeArtLibrary());
    document->selectLayer(document->scene().layers.front().id);
    document->setUntitledName(freeTitle(document->title()));
    m_tabs.add(std::move(document));
}

void SceneOpener::askForArt()
{
    const QString filters = tr("Pictures") + " (" + picturePatterns() + ");;" + tr("All files") + " (*)";
    newFromArt(QFileDialog::getOpenFileNames(m_tabs.window(), tr("Choose a Tile, a Sheet or Several Pictures"),
                                             RecentFiles::folder(), filters, nullptr,
                                             QFileDialog::HideNameFilterDetails));
}

void SceneOpener::newFromArt(const QStringList& paths)
{
    if (auto document = paths.isEmpty() ? nullptr : m_art.newScene(paths, m_tabs.window())) {
        document->setUntitledName(freeTitle(document->title()));
        m_tabs.add(std::move(document));
        emit readyToPaint();
    }
}

void SceneOpener::askForFiles()
{
    const QString filters = tr("Scenes, maps and projects") + " (" + scenePatterns()
        + " *.terrace-project *.tiled-project *.world);;" + tr("All files") + " (*)";
    openFiles(QFileDialog::getOpenFileNames(m_tabs.window(), tr("Open"), RecentFiles::folder(), filters));
}

void SceneOpener::addTileset(const QStringList& paths)
{
    if (!m_tabs.currentDocument())
        askForNewScene();
    if (Document* document = m_tabs.currentDocument())
        m_art.addTo(*document, paths, m_tabs.window());
}

QString SceneOpener::freeTitle(const QString& name) const
{
    QStringList taken;
    for (const Document* open : m_tabs.documents())
        taken << open->title();
    QString title = name;
    for (int number = 2; taken.contains(title); ++number)
        title = name + ' ' + QString::number(number);
    return title;
}

} // namespace terrace
