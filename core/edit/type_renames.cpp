#include "edit/type_renames.h"

#include "edit/types.h"
#include "model/values.h"

namespace terrace {
namespace {

/// Follows one rename through values. It reads the book to learn the types of members, which JSON doesn't state.
class Renamer {
public:
    Renamer(const TypeBook& book, const TypeRename& rename)
        : m_book(book)
        , m_rename(rename)
    {
    }

    void renameType(std::string& name) const
    {
        if (m_rename.kind == TypeRename::Kind::Type && name == m_rename.from)
            name = m_rename.to;
    }

    void mendMembers(Properties& properties, const std::string& className) const
    {
        const ThingType* type = m_book.type(className);
        // What a deleted field left behind must not hide the value that takes its name.
        if (m_rename.kind == TypeRename::Kind::Field && className == m_rename.owner
            && std::ranges::count(properties, m_rename.from, &Property::name) > 0)
            std::erase_if(properties, [this](const Property& each) { return each.name == m_rename.to; });
        for (Property& property : properties) {
            const TypeField* field = type ? type->field(property.name) : nullptr;
            if (m_rename.kind == TypeRename::Kind::Field && className == m_rename.owner
                && property.name == m_rename.from) {
                property.name = m_rename.to;
                field = field || !type ? field : type->field(m_rename.to);
            }
            mendValue(property, field ? field->typeName : std::string());
        }
    }

    /// `described` is the enum or type that its field gives it.
    void mendValue(Property& property, const std::string& described) const
    {
        const std::string typeName = property.customType.empty() ? described : property.customType;
        if (property.type == "list") {
            for (Property& item : property.members)
                mendValue(item, described);
        } else {
            mendMembers(property.members, typeName);
        }
        if (m_rename.kind == TypeRename::Kind::EnumValue && typeName == m_rename.owner && property.type == "string")
            renameChoice(property.value);
        renameType(property.customType);
    }

    void renameChoice(std::string& stored) const
    {
        const EnumType* type = m_book.enumType(m_rename.owner);
        if (stored == m_rename.from) {
            stored = m_rename.to;
        } else if (type && type->isFlags) {
            if (const std::size_t at = (',' + stored + ',').find(',' + m_rename.from + ','); at != std::string::npos)
                stored.replace(at, m_rename.from.size(), m_rename.to);
        }
    }

    template <typename Owner>
    void mend(Owner& owner) const
    {
        mendMembers(owner.properties, owner.className);
        renameType(owner.className);
    }

    void mendProp(const Scene& scene, Prop& prop) const
    {
        mendMembers(prop.properties, classOf(scene, prop));
        renameType(prop.className);
    }

private:
    const TypeBook& m_book;
    const TypeRename& m_rename;
};

} // namespace

void renameInBook(TypeBook& book, const TypeRename& rename)
{
    const TypeBook old = book;
    const Renamer renamer(old, rename);
    for (ThingType& type : book.types) {
        for (TypeField& field : type.fields) {
            Property preset = defaultOf(old, field);
            renamer.mendValue(preset, field.typeName);
            field.preset.members = std::move(preset.members);
            if (!field.preset.value.empty())
                field.preset.value = std::move(preset.value);
            renamer.renameType(field.typeName);
            if (rename.kind == TypeRename::Kind::Field && type.name == rename.owner && field.name == rename.from)
                field.name = rename.to;
        }
        renamer.renameType(type.name);
    }
    for (EnumType& type : book.enums) {
        if (rename.kind == TypeRename::Kind::EnumValue && type.name == rename.owner)
            std::ranges::replace(type.values, rename.from, rename.to);
        renamer.renameType(type.name);
    }
}

void renameInThings(Scene& scene, const TypeRename& rename)
{
    const Renamer renamer(*scene.types, rename);
    const auto mendProp = [&](Prop& prop) { renamer.mendProp(scene, prop); };
    const auto needsMending = [&](const Prop& prop) {
        if (prop.properties.empty() && prop.className.empty())
            return false;
        Prop mended = prop;
        mendProp(mended);
        return mended != prop;
    };
    renamer.mend(scene);
    for (Layer& layer : scene.layers) {
        renamer.mend(layer);
        layer.props.editWhere(needsMending, mendProp);
    }
    for (PropTemplate& source : scene.templates.edit())
        mendProp(source.prop);
    for (Prefab& prefab : scene.prefabs.edit())
        std::ranges::for_each(prefab.props, mendProp);
    for (Shared<Tileset>& shared : scene.tilesets) {
        Tileset tileset = *shared;
        renamer.mend(tileset);
        for (auto& [id, tile] : tileset.tiles)
            renamer.mend(tile);
        if (tileset != *shared)
            shared = std::move(tileset);
    }
}

void applyRename(Scene& scene, const TypeRename& rename)
{
    renameInThings(scene, rename);
    TypeBook book = *scene.types;
    renameInBook(book, rename);
    applyTypes(scene, std::move(book));
}

} // namespace terrace
