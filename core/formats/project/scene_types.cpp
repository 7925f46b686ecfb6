#include "formats/project/scene_types.h"

#include "edit/types.h"
#include "formats/linker.h"
#include "formats/project_file.h"
#include "formats/tiled/parts.h"
#include "formats/tiled/tilesets.h"
#include "model/inherited.h"

namespace terrace::files {
namespace {

void markFromScene(TypeBook& book, bool fromScene)
{
    for (ThingType& type : book.types) {
        type.fromScene = fromScene;
        type.tiledId = 0;
    }
    for (EnumType& type : book.enums) {
        type.fromScene = fromScene;
        type.tiledId = 0;
    }
}

Shared<TypeBook> typesAround(const QString& path, std::vector<FileNote>& warnings)
{
    const QString projectFile = findProject(path);
    try {
        return projectFile.isEmpty() ? Shared<TypeBook>() : loadTypes(projectFile, &warnings);
    } catch (const FileError& error) {
        warnings.push_back(error.note());
        warnings.back().cause = QCoreApplication::translate("Files", "%1; the scene opens without this project's types")
                                    .arg(error.note().cause);
        return {};
    }
}

void typeMembersOf(Scene& scene, const TypeBook& book, const Paths& paths)
{
    const auto hasMembers = [](const Prop& prop) {
        return std::ranges::any_of(prop.properties, [](const Property& each) { return !each.members.empty(); });
    };
    typeMembers(scene.properties, book, paths);
    for (Layer& layer : scene.layers) {
        typeMembers(layer.properties, book, paths);
        layer.props.editWhere([&](const Prop& prop) { return prop.templatePath.empty() && hasMembers(prop); },
                              [&](Prop& prop) { typeMembers(prop.properties, book, paths); });
    }
}

} // namespace

void linkTypes(Scene& scene, const QString& path, const Shared<TypeBook>* known, const ArtLibrary& art,
               std::vector<FileNote>& warnings)
{
    Shared<TypeBook> book = known ? *known : typesAround(path, warnings);
    if (!scene.types->isEmpty()) {
        for (const std::string& name : keepShadowedFields(scene, *book)) {
            warnings.push_back({path,
                                {},
                                QCoreApplication::translate("Files",
                                                            "the project has a type \"%1\" too, so the fields that "
                                                            "only the scene's had are now properties of its things")
                                    .arg(QString::fromStdString(name))});
        }
        TypeBook own = *scene.types;
        linkPictures(own, warnings);
        markFromScene(own, !book->sourcePath.empty());
        mergeTypes(book.edit(), own);
    }
    if (!book->isEmpty())
        typeMembersOf(scene, *book, Paths(path));
    const std::size_t hadTilesets = scene.tilesets.size();
    applyTypes(scene, std::move(book));
    for (std::size_t i = hadTilesets; i < scene.tilesets.size(); ++i) {
        Tileset fitted = *scene.tilesets[i];
        fitToArt(fitted, art);
        if (fitted.isSheet())
            resizeSheet(scene, fitted.id, fitted.sheet.size);
        else
            scene.tilesets[i] = std::move(fitted);
    }
}

Scene withStoredTypes(const Scene& scene, const QString& path)
{
    Scene stored = withoutInherited(scene);
    TypeBook& book = stored.types.edit();
    const QString projectFile = QString::fromStdString(std::exchange(book.sourcePath, {}));
    if (!projectFile.isEmpty() && !book.isEmpty()
        && (realPath(findProject(path)) == realPath(projectFile) || isInFoldersOf(projectFile, path))) {
        std::erase_if(book.types, [](const ThingType& type) { return !type.fromScene; });
        std::erase_if(book.enums, [](const EnumType& type) { return !type.fromScene; });
    }
    return stored;
}

void linkPictures(TypeBook& book, std::vector<FileNote>& warnings)
{
    std::map<std::string, Shared<Tileset>> opened;
    for (ThingType& type : book.types) {
        if (!type.picture || type.picture->tileset->sourcePath.empty())
            continue;
        Shared<Tileset>& tileset = type.picture->tileset;
        const auto [entry, isNew] = opened.try_emplace(tileset->sourcePath, tileset);
        try {
            if (isNew)
                entry->second = readTilesetFile(QString::fromStdString(tileset->sourcePath));
        } catch (const FileError& error) {
            entry->second.edit().missing = true;
            warnings.push_back(error.note());
        }
        const Tileset& now = *entry->second;
        const SheetResize resize{tileset->columns, {now.columns, now.tileCount / std::max(1, now.columns)}};
        if (now.isSheet())
            type.picture->tileId = resize.newId(type.picture->tileId);
        tileset = entry->second;
    }
}

void typeMembers(Properties& properties, const TypeBook& book, const Paths& paths)
{
    for (Property& property : properties) {
        const ThingType* type = property.type == "class" ? book.type(property.customType) : nullptr;
        for (Property& member : type ? std::span(property.members) : std::span<Property>()) {
            const TypeField* field = type->field(member.name);
            if (!field)
                continue;
            const Property blank = blankValue(book, field->kind, field->typeName);
            if (member.type == blank.type && member.customType.empty()) {
                member.customType = blank.customType;
            } else if (member.type == "string" && (blank.type == "file" || blank.type == "object")) {
                Property file{.name = member.name, .type = "file", .value = member.value};
                locateFileValue(file, paths);
                member = file.type == blank.type ? std::move(file) : member;
            } else if ((member.type == "string" && blank.type == "color")
                       || (member.type == "int" && (blank.type == "object" || blank.type == "float"))) {
                member.type = blank.type;
            }
        }
        typeMembers(property.members, book, paths);
    }
}

} // namespace terrace::files
