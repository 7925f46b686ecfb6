#include "formats/project_file.h"

#include "formats/project/scene_types.h"
#include "formats/project/stored_project.h"
#include "formats/safe_file.h"
#include "formats/syntax/document.h"

namespace terrace {
namespace {

using files::StoredProject;

QString absoluteName(const QString& path)
{
    return QDir::cleanPath(QFileInfo(path).absoluteFilePath());
}

bool isTiledProjectName(const QString& path)
{
    return path.endsWith(".tiled-project", Qt::CaseInsensitive);
}

files::Json jsonInFile(const QString& path)
{
    std::variant<files::Node, files::Json> parsed = files::parseFile(path);
    if (!std::holds_alternative<files::Json>(parsed))
        throw FileError(path, {}, QCoreApplication::translate("Files", "a project or a world must be JSON"));
    return std::get<files::Json>(std::move(parsed));
}

StoredProject readStoredProject(const QString& path, std::vector<FileNote>& warnings)
{
    const files::Paths paths(path);
    const std::size_t known = warnings.size();
    StoredProject stored = files::inFile(path, [&] {
        files::Json root = jsonInFile(path);
        return isTiledProjectName(path) && !root.find("format")
            ? files::readTiledProject(root, paths)
            : files::readNativeProject(std::move(root), paths, warnings);
    });
    for (FileNote& warning : std::span(warnings).subspan(known))
        warning.path = path;
    return stored;
}

std::vector<std::string> foldersOf(const StoredProject& stored, const QString& path)
{
    const files::Paths paths(path);
    std::vector<std::string> folders;
    for (const std::string& folder : stored.folders.empty() ? std::vector<std::string>{"."} : stored.folders)
        folders.push_back(paths.locate(folder.empty() ? "." : folder));
    return folders;
}

Shared<TypeBook> linkedTypes(TypeBook book, const QString& path, std::vector<FileNote>& warnings)
{
    book.sourcePath = path.toStdString();
    files::linkPictures(book, warnings);
    return book;
}

World loadWorldFile(const QString& path)
{
    return files::inFile(path, [&] { return files::readTiledWorld(jsonInFile(path), path); });
}

/// For a folder or a world that only lies inside a project.
void takeTypesAround(LoadedProject& loaded, const QString& projectFile)
{
    try {
        if (!projectFile.isEmpty())
            loaded.project.types = loadTypes(projectFile, &loaded.warnings);
    } catch (const FileError& error) {
        loaded.warnings.push_back(error.note());
    }
}

/// `change` gets what the file holds now, or a new project.
void changeProjectFile(const QString& path, const std::function<void(StoredProject&)>& change)
{
    std::vector<FileNote> warnings;
    const bool exists = QFileInfo::exists(path);
    StoredProject stored = exists ? readStoredProject(path, warnings) : StoredProject{.folders = {"."}};
    const StoredProject before = stored;
    change(stored);
    stored.types.sourcePath.clear();
    const files::Paths paths(path);
    std::string text = files::writeNativeProject(stored, paths);
    if (exists && text == files::writeNativeProject(before, paths))
        return;
    if (!warnings.empty()) {
        throw FileError(
            path, warnings.front().place,
            QCoreApplication::translate("Files", "%1, which saving would lose").arg(warnings.front().cause));
    }
    if (isTiledProjectName(path)) {
        files::Json root = exists ? jsonInFile(path) : files::Json::object();
        files::inFile(path, [&] { files::updateTiledProject(root, stored, paths); });
        text = files::writeJson(root) + '\n';
    }
    writeFile(path, text);
}

/// A name in the folder that no file has.
std::string freeWorldPath(const QString& folder, const World& world)
{
    QString name = QString::fromStdString(world.name);
    std::ranges::replace_if(
        name, [](QChar c) { return !c.isLetterOrNumber() && c != ' ' && c != '-'; }, '_');
    const QString stem = folder + '/' + (name.isEmpty() ? "world" : name);
    QString path = stem + ".world";
    for (int number = 2; QFileInfo::exists(path); ++number)
        path = stem + '-' + QString::number(number) + ".world";
    return path.toStdString();
}

} // namespace

bool files::isInFoldersOf(const QString& projectFile, const QString& path)
{
    try {
        std::vector<FileNote> warnings;
        const QString real = realPath(path);
        return std::ranges::any_of(
            foldersOf(readStoredProject(projectFile, warnings), projectFile),
            [&](const std::string& folder) { return real.startsWith(realPath(QString::fromStdString(folder)) + '/'); });
    } catch (const FileError&) {
        return false;
    }
}

LoadedProject loadProject(const QString& path)
{
    const QString file = absoluteName(path);
    LoadedProject loaded;
    Project& project = loaded.project;
    if (QFileInfo(file).isDir()) {
        const QString found = findProject(file);
        if (!found.isEmpty() && QFileInfo(found).path() == file)
            return loadProject(found);
        project.folders = {file.toStdString()};
        takeTypesAround(loaded, found);
    } else if (file.endsWith(".world", Qt::CaseInsensitive)) {
        project.worlds = {loadWorldFile(file)};
        takeTypesAround(loaded, findProject(file));
    } else {
        StoredProject stored = readStoredProject(file, loaded.warnings);
        project = {file.toStdString(), foldersOf(stored, file),
                   linkedTypes(std::move(stored.types), file, loaded.warnings), std::move(stored.worlds)};
    }
    for (const QString& world : listProject({.path = project.path, .folders = project.folders}).worlds) {
        try {
            project.worlds.push_back(loadWorldFile(world));
        } catch (const FileError& error) {
            loaded.warnings.push_back(error.note());
        }
    }
    return loaded;
}

void saveProject(const Project& project)
{
    const QString path = QString::fromStdString(project.path);
    const bool holdsWorlds = !path.isEmpty() && !isTiledProjectName(path);
    if (!path.isEmpty()) {
        changeProjectFile(path, [&](StoredProject& stored) {
            stored.types = *project.types;
            if (!project.folders.empty() && project.folders != foldersOf(stored, path)) {
                stored.folders.clear();
                for (const std::string& folder : project.folders)
                    stored.folders.push_back(files::Paths(path).relative(folder));
            }
            stored.worlds.clear();
            std::ranges::copy_if(project.worlds, std::back_inserter(stored.worlds),
                                 [&](const World& world) { return holdsWorlds && world.sourcePath.empty(); });
        });
    } else if (!project.types->sourcePath.empty()) {
        saveTypes(*project.types);
    }
    for (World world : project.worlds) {
        if (world.sourcePath.empty() && holdsWorlds)
            continue;
        if (world.sourcePath.empty()) {
            const QString folder = project.folders.empty() ? QFileInfo(path).absolutePath()
                                                           : QString::fromStdString(project.folders.front());
            world.sourcePath = freeWorldPath(folder, world);
        }
        saveWorld(world);
    }
}

void saveWorld(const World& world)
{
    const QString path = QString::fromStdString(world.sourcePath);
    const bool exists = QFileInfo::exists(path);
    if (exists && loadWorldFile(path).maps == world.maps)
        return;
    files::Json root = exists ? jsonInFile(path) : files::Json::object();
    files::inFile(path, [&] { files::updateTiledWorld(root, world); });
    writeFile(path, files::writeJson(root) + '\n');
}

Shared<TypeBook> loadTypes(const QString& projectFile, std::vector<FileNote>* warnings)
{
    std::vector<FileNote> unheard;
    std::vector<FileNote>& notes = warnings ? *warnings : unheard;
    const QString path = absoluteName(projectFile);
    return linkedTypes(readStoredProject(path, notes).types, path, notes);
}

void saveTypes(const TypeBook& book)
{
    changeProjectFile(QString::fromStdString(book.sourcePath), [&](StoredProject& stored) { stored.types = book; });
}

} // namespace terrace
