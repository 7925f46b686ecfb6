#include "formats/linker.h"

#include "formats/scene_limits.h"
#include "formats/tiled/objects.h"
#include "formats/tiled/tilesets.h"

namespace terrace::files {
namespace {

FileNote noteOf(const FileError& error, FileNote::Kind kind)
{
    FileNote note = error.note();
    note.kind = kind;
    if (!QFileInfo::exists(note.path)) {
        note.cause = kind == FileNote::Kind::MissingTileset
            ? QCoreApplication::translate("Files", "the tileset is missing; its cells are kept")
            : QCoreApplication::translate("Files", "the template is missing; its props are kept");
    }
    return note;
}

void measure(ImageRef& image, const ArtLibrary& art)
{
    if (const PicturePtr picture = image.isSet() ? art.image(image) : nullptr)
        image.size = picture->size();
}

} // namespace

void checkSize(const Grid& grid, Place place)
{
    if (!grid.endless)
        checkSize(grid.cells(), place);
}

int fitToArt(Tileset& tileset, const ArtLibrary& art)
{
    for (auto& [id, tile] : tileset.tiles)
        measure(tile.image, art);
    const PicturePtr sheet = tileset.isSheet() ? art.image(tileset.sheet) : nullptr;
    if (!sheet)
        return tileset.columns;
    // A wrong count beside the right width is a slip of the file's author: the sheet hasn't changed.
    if (const int columns = tileset.sheetLayout(sheet->size()).x; tileset.sheetLayout(tileset.sheet.size).x == columns)
        tileset.columns = columns;
    const int before = tileset.columns;
    resizeSheet(tileset, sheet->size());
    return before > 0 ? before : tileset.columns;
}

Linker::Linker(Scene& scene, QString path, const ArtLibrary& art, std::vector<FileNote>& warnings)
    : m_scene(scene)
    , m_path(std::move(path))
    , m_art(art)
    , m_warnings(warnings)
{
}

int Linker::addTileset(Tileset tileset, Place place)
{
    int id = tileset.id;
    for (int free = 1; id == 0; ++free)
        id = m_scene.tileset(free) ? 0 : free;
    if (id > TileRef::maxTilesetId) {
        fail(place,
             QCoreApplication::translate("Files", "the map is past the limit of %1 tilesets")
                 .arg(TileRef::maxTilesetId));
    }
    int remembered = 0;
    if (!tileset.sourcePath.empty()) {
        remembered = tileset.columns;
        tileset = openShared(std::move(tileset));
    }
    tileset.id = id;
    const int inTileset = fitToArt(tileset, m_art);
    m_numberings[id] = {remembered > 0 ? remembered : inTileset, inTileset};
    noteMissing(tileset.sheet);
    for (const auto& [tileId, tile] : tileset.tiles)
        noteMissing(tile.image);
    m_scene.tilesets.emplace_back(std::move(tileset));
    return id;
}

Tileset Linker::openShared(Tileset reference)
{
    const QString path = QString::fromStdString(reference.sourcePath);
    try {
        if (!m_art.memo())
            return readTilesetFile(path);
        using Read = std::pair<QString, Tileset>;
        return m_art.memo()
            ->recall<Read>(
                qHash(path), [&](const Read& read) { return read.first == path; },
                [&] { return std::make_shared<const Read>(path, readTilesetFile(path)); })
            ->second;
    } catch (const FileError& error) {
        m_warnings.push_back(noteOf(error, FileNote::Kind::MissingTileset));
    }
    reference.missing = true;
    reference.name = QFileInfo(path).completeBaseName().toStdString();
    return reference;
}

const Prop& Linker::templateAt(const std::string& path)
{
    if (path.empty())
        return plainObject();
    const auto known = std::ranges::find(*m_scene.templates, path, &PropTemplate::path);
    if (known != m_scene.templates->end())
        return known->prop;
    PropTemplate opened = openTemplate(path);
    return m_scene.templates.edit().emplace_back(std::move(opened)).prop;
}

PropTemplate Linker::openTemplate(const std::string& path)
{
    const QString file = QString::fromStdString(path);
    const auto read = [&] {
        std::optional<Node> root = readTiledFile(file, "template");
        std::optional<Node> object = root ? root->takeChild("object") : std::nullopt;
        if (!object)
            fail({}, QCoreApplication::translate("Files", "this is not a Tiled template"));
        const Paths paths(file);
        GidTable gids;
        for (Node& node : root->takeChildren("tileset")) {
            node.require("source");
            const std::string source = paths.locate(node.takeText("source"));
            const auto known =
                std::ranges::find(m_scene.tilesets, source, [](const auto& set) { return set->sourcePath; });
            const int id =
                known != m_scene.tilesets.end() ? (*known)->id : addTileset({.sourcePath = source}, node.place);
            gids.add(id, node.takeWhole("firstgid", {1, ~TileRef::allFlags}, 1));
        }
        Prop prop = readObject(*object, plainObject(), &gids, paths);
        if (const Tileset* tileset = m_scene.tileset(prop.tile.tilesetId())) {
            const Numbering numbering = m_numberings[tileset->id];
            prop.tile = SheetResize{numbering.inTileset, {numbering.inScene, tileset->tileCount}}.newTile(prop.tile);
        }
        return prop;
    };
    try {
        return {path, false, inFile(file, read)};
    } catch (const FileError& error) {
        m_warnings.push_back(noteOf(error, FileNote::Kind::MissingTemplate));
        return {path, true, plainObject()};
    }
}

void Linker::refreshTemplates()
{
    for (std::size_t i = 0; i < m_scene.templates->size(); ++i) {
        const PropTemplate before = (*m_scene.templates)[i];
        const PropTemplate now = openTemplate(before.path);
        if (now.missing || now == before)
            continue;
        m_scene.templates.edit()[i] = now;
        for (Layer& layer : m_scene.layers) {
            layer.props.editAll([&](Prop& prop) {
                if (prop.templatePath != now.path)
                    return;
                const double elevation = prop.elevation;
                followTemplate(prop, before.prop, now.prop);
                prop.position += dropToGround(m_scene.grid, prop.elevation - elevation);
            });
        }
    }
}

void Linker::finish()
{
    checkLimits(m_scene);
    for (const auto& [id, numbering] : m_numberings) {
        const Tileset& tileset = *m_scene.tileset(id);
        const SheetResize resize{numbering.inScene,
                                 {tileset.columns, tileset.tileCount / std::max(1, tileset.columns)}};
        if (!tileset.isSheet() || !resize.changesIds())
            continue;
        renumberUses(m_scene, id, resize);
        warn({},
             QCoreApplication::translate(
                 "Files", "the columns of \"%1\" changed from %2 to %3; its tiles were renumbered to keep their art")
                 .arg(excerpt(tileset.name), QString::number(resize.oldColumns), QString::number(resize.layout.x)));
    }
    if (std::ranges::any_of(m_scene.tilesets, [](const auto& tileset) { return tileset->missing; })) {
        const std::vector<int> used = usedIdLimits(m_scene);
        for (Shared<Tileset>& tileset : m_scene.tilesets) {
            if (tileset->missing)
                tileset.edit().tileCount = std::max(tileset->tileCount, used[tileset->id]);
        }
    }
    for (Layer& layer : m_scene.layers) {
        measure(layer.image, m_art);
        noteMissing(layer.image);
    }
}

void Linker::warn(Place place, const QString& cause)
{
    m_warnings.push_back({m_path, place.text(), cause});
}

void Linker::noteMissing(const ImageRef& image)
{
    if (!image.isSet() || m_art.image(image) || !m_missingPictures.insert(image.path).second)
        return;
    const QString path = QString::fromStdString(image.path);
    const QString fault = QString::fromStdString(m_art.fault(image));
    if (path.isEmpty()) {
        warn({}, QCoreApplication::translate("Files", "an embedded picture is left out: %1").arg(fault));
        return;
    }
    const QString cause = fault.isEmpty() ? QCoreApplication::translate("Files", "the picture is missing") : fault;
    m_warnings.push_back({path, {}, cause, FileNote::Kind::MissingPicture});
}

} // namespace terrace::files
