#include "session/shared_files.h"

#include "edit/shared_changes.h"
#include "edit/types.h"
#include "formats/file_stamp.h"
#include "formats/linker.h"
#include "formats/paths.h"
#include "formats/project_file.h"
#include "formats/scene_file.h"

#include <QFileInfo>

namespace terrace {
namespace {

bool isSharedPath(const std::string& path)
{
    return !path.empty() && !files::isBuiltIn(path);
}

QString stampAt(const std::string& path)
{
    return stampOf(QString::fromStdString(path));
}

void refreshTemplates(Scene& scene, const QString& path, const ArtLibrary& art)
{
    const Scene before = scene;
    std::vector<FileNote> unheard;
    files::Linker(scene, path, art, unheard).refreshTemplates();
    followTypes(scene, before);
}

} // namespace

SharedFiles::SharedFiles()
{
    // Asking is cheap, and unlike a watch it also works on network drives, and on files that git replaces.
    connect(&m_lookout, &QTimer::timeout, this, &SharedFiles::lookAtDisk);
    m_lookout.start(1000);
}

void SharedFiles::add(Document& document)
{
    lookAtDisk();
    m_documents.push_back(&document);
    connect(&document, &Document::stepTaken, this,
            [this, &document](const Scene& before, const std::vector<TypeRename>& renames) {
                followStep(document, before, renames);
            });
    join(document);
}

void SharedFiles::remove(Document& document)
{
    document.disconnect(this);
    std::erase(m_documents, &document);
    const auto isOrphan = [this](const auto& known) {
        return known.now != known.onDisk && std::ranges::none_of(usersOf(known.now.sourcePath), &Document::isModified);
    };
    for (const auto& [path, known] : m_tilesets) {
        if (isOrphan(known))
            spread(known.now, known.onDisk, nullptr);
    }
    for (const auto& [path, known] : m_types) {
        if (isOrphan(known))
            spread(known.now, known.onDisk, reversed(m_renames[path]), nullptr);
    }
    tidy();
}

void SharedFiles::followStep(Document& document, const Scene& before, const std::vector<TypeRename>& renames)
{
    const Scene after = document.committed();
    if (before.types->sourcePath != after.types->sourcePath)
        joinTypes(document);
    else if (m_types.contains(after.types->sourcePath) && before.types != after.types)
        spread(asInFile(*before.types), asInFile(*after.types), renames, &document);

    for (const Shared<Tileset>& tileset : after.tilesets) {
        if (!isSharedPath(tileset->sourcePath))
            continue;
        const Tileset* was = tilesetFrom(before, tileset->sourcePath);
        if (!was || was->missing || tileset->missing)
            joinTileset(document, *tileset);
        else if (was != &*tileset)
            spread(asInFile(*was), asInFile(*tileset), &document);
    }
    for (const PropTemplate& source : *after.templates) {
        if (isSharedPath(source.path) && !m_stamps.contains(source.path))
            m_stamps[source.path] = stampAt(source.path);
    }
    tidy();
}

void SharedFiles::joinTileset(Document& document, const Tileset& tileset)
{
    const Tileset own = asInFile(tileset);
    const auto [known, isFirst] = m_tilesets.try_emplace(own.sourcePath, Known<Tileset>{own, own});
    if (isFirst) {
        m_stamps[own.sourcePath] = stampAt(own.sourcePath);
    } else if (known->second.now.missing && !own.missing) {
        known->second.onDisk = own;
        spread(known->second.now, own, &document);
    } else if (known->second.now != own) {
        document.amend([own, now = known->second.now](Scene& scene) { followTilesetChange(scene, own, now); });
    }
}

void SharedFiles::joinTypes(Document& document)
{
    const TypeBook own = asInFile(*document.committed().types);
    if (!isSharedPath(own.sourcePath))
        return;
    const auto [known, isFirst] = m_types.try_emplace(own.sourcePath, Known<TypeBook>{own, own});
    if (isFirst) {
        m_stamps[own.sourcePath] = stampAt(own.sourcePath);
    } else if (known->second.now != own) {
        document.amend([own, now = known->second.now, renames = m_renames[own.sourcePath]](Scene& scene) {
            followTypesChange(scene, own, now, renames);
        });
    }
}

void SharedFiles::spread(const Tileset& before, const Tileset& after, const Document* source)
{
    if (before == after)
        return;
    const auto both = std::make_shared<const std::pair<Tileset, Tileset>>(before, after);
    const std::string& path = both->second.sourcePath;
    for (Document* document : m_documents) {
        if (document == source)
            continue;
        const bool isRenumbered = tilesetFrom(document->committed(), path)
            && both->first.sheet.size != both->second.sheet.size
            && SheetResize{both->first.columns, {both->second.columns, 1}}.changesIds();
        document->amend([both, art = document->art()](Scene& scene) {
            followTilesetChange(scene, both->first, both->second);
            if (both->first.terrainSets != both->second.terrainSets && tilesetFrom(scene, both->second.sourcePath))
                Follower(art).refresh(scene);
        });
        if (isRenumbered)
            document->markUnsaved();
    }
    if (const std::vector<Document*> users = usersOf(path); !users.empty())
        m_tilesets[path].now = asInFile(*tilesetFrom(users.front()->committed(), path));
}

void SharedFiles::spread(const TypeBook& before, const TypeBook& after, const std::vector<TypeRename>& renames,
                         const Document* source)
{
    const auto both = std::make_shared<const std::pair<TypeBook, TypeBook>>(before, after);
    const std::string& path = both->second.sourcePath;
    for (Document* document : m_documents) {
        if (document != source)
            document->amend(
                [both, renames](Scene& scene) { followTypesChange(scene, both->first, both->second, renames); });
    }
    std::vector<TypeRename>& pending = m_renames[path];
    for (const TypeRename& rename : renames) {
        if (!pending.empty() && reversed({rename}).front() == pending.back())
            pending.pop_back();
        else
            pending.push_back(rename);
    }
    if (const std::vector<Document*> users = usersOf(path); !users.empty())
        m_types[path].now = asInFile(*users.front()->committed().types);
}

std::vector<Document*> SharedFiles::usersOf(const std::string& path) const
{
    std::vector<Document*> users;
    std::ranges::copy_if(m_documents, std::back_inserter(users), [&](const Document* document) {
        const Scene& scene = document->committed();
        return tilesetFrom(scene, path) || scene.types->sourcePath == path
            || std::ranges::count(*scene.templates, path, &PropTemplate::path) > 0;
    });
    return users;
}

void SharedFiles::tidy()
{
    const auto look = [this](const auto& entry) {
        const std::vector<Document*> users = usersOf(entry.first);
        const bool isUnsaved = entry.second.now != entry.second.onDisk;
        if (isUnsaved && !users.empty() && std::ranges::none_of(users, &Document::isModified))
            users.front()->markUnsaved();
        // An undo may bring an unsaved one back into a scene.
        return users.empty() && (!isUnsaved || m_documents.empty());
    };
    std::erase_if(m_tilesets, look);
    std::erase_if(m_types, look);
    std::erase_if(m_renames, [this](const auto& entry) { return !m_types.contains(entry.first); });
    std::erase_if(m_stamps, [this](const auto& entry) {
        return !m_tilesets.contains(entry.first) && !m_types.contains(entry.first) && usersOf(entry.first).empty();
    });
}

UnsavedShares SharedFiles::unsavedIn(const Document& document) const
{
    UnsavedShares unsaved;
    const Scene& scene = document.committed();
    for (const Shared<Tileset>& tileset : scene.tilesets) {
        const auto known = m_tilesets.find(tileset->sourcePath);
        if (known != m_tilesets.end() && !tileset->missing && known->second.now != known->second.onDisk)
            unsaved.tilesets.push_back(*tileset);
    }
    TypeBook book = *scene.types;
    for (ThingType& type : book.types)
        type.fromScene = false;
    for (EnumType& type : book.enums)
        type.fromScene = false;
    if (const auto known = m_types.find(book.sourcePath); known != m_types.end() && known->second.onDisk != book) {
        unsaved.renames = m_renames.contains(book.sourcePath) ? m_renames.at(book.sourcePath) : unsaved.renames;
        unsaved.types = std::move(book);
    }
    return unsaved;
}

bool SharedFiles::isChangedOnDisk(const std::string& path) const
{
    const QString stamp = stampAt(path);
    return !stamp.isEmpty() && m_stamps.contains(path) && m_stamps.at(path) != stamp;
}

void SharedFiles::noteSaved(const Document& saver, const UnsavedShares& saved)
{
    const auto note = [&](const std::string& path) {
        m_stamps[path] = stampAt(path);
        emit filesChanged();
        // Their saved step now lacks something that the file has.
        for (Document* user : usersOf(path)) {
            if (user != &saver && user->isModified())
                user->markUnsaved();
        }
    };
    for (const Tileset& tileset : saved.tilesets) {
        m_tilesets[tileset.sourcePath].onDisk = asInFile(tileset);
        note(tileset.sourcePath);
    }
    if (!saved.types)
        return;
    const std::string& path = saved.types->sourcePath;
    m_types[path].onDisk = *saved.types;
    m_renames.erase(path);
    if (m_types[path].now != *saved.types)
        spread(m_types[path].now, *saved.types, {}, nullptr);
    note(path);
}

void SharedFiles::followMove(const std::function<void(std::string&)>& move)
{
    for (Document* document : m_documents)
        document->amend([move](Scene& scene) { editPaths(scene, move); });
    const auto rekey = [&](auto& files) {
        for (auto& [path, known] : std::exchange(files, {})) {
            editPaths(known.onDisk, move);
            editPaths(known.now, move);
            files[known.now.sourcePath] = known;
        }
    };
    rekey(m_tilesets);
    rekey(m_types);
    for (const auto& [old, stamp] : std::exchange(m_stamps, {})) {
        std::string path = old;
        move(path);
        m_stamps[path] = stampAt(path);
    }
}

const TypeBook* SharedFiles::typesOf(const std::string& projectPath) const
{
    const auto known = m_types.find(projectPath);
    return known != m_types.end() ? &known->second.now : nullptr;
}

std::shared_ptr<void> SharedFiles::pause()
{
    return m_pauses;
}

void SharedFiles::lookAtDisk()
{
    if (m_pauses.use_count() > 1 || std::ranges::any_of(m_documents, &Document::hasDraft))
        return;
    for (const auto& [path, stamp] : std::map(m_stamps)) {
        // Asking a server that is away would hold up the window.
        if (stamp.isEmpty() && files::isOnNetwork(path))
            continue;
        const QString now = stampAt(path);
        if (now.isEmpty() || now == stamp || now == m_refused[path])
            continue;
        std::optional<FileNote> fault;
        try {
            reload(path);
            m_stamps[path] = now;
            emit filesChanged();
        } catch (const FileError& error) {
            m_refused[path] = now;
            fault = error.note();
        }
        for (Document* user : usersOf(path)) {
            std::vector<FileNote> notes = user->fileNotes();
            std::erase_if(notes,
                          [file = QString::fromStdString(path)](const FileNote& note) { return note.path == file; });
            if (fault)
                notes.push_back(*fault);
            if (notes != user->fileNotes())
                user->setFileNotes(std::move(notes));
        }
    }
}

void SharedFiles::reload(const std::string& path)
{
    const std::vector<Document*> users = usersOf(path);
    if (users.empty())
        return;
    if (m_tilesets.contains(path)) {
        const Tileset fresh = asInFile(loadTileset(QString::fromStdString(path), *users.front()->art()));
        spread(std::exchange(m_tilesets[path].onDisk, fresh), fresh, nullptr);
    } else if (m_types.contains(path)) {
        const TypeBook fresh = *loadTypes(QString::fromStdString(path));
        if (const TypeBook old = std::exchange(m_types[path].onDisk, fresh); old != fresh)
            spread(old, fresh, {}, nullptr);
    } else {
        std::vector<FileNote> faults;
        for (Document* user : users) {
            Scene tried = user->committed();
            files::Linker(tried, user->path(), *user->art(), faults).refreshTemplates();
            user->amend(
                [file = user->path(), art = user->art()](Scene& scene) { refreshTemplates(scene, file, *art); });
        }
        if (const auto fault = std::ranges::find(faults, QString::fromStdString(path), &FileNote::path);
            fault != faults.end())
            throw FileError(fault->path, fault->place, fault->cause);
    }
}

} // namespace terrace
