#include "edit/type_draft.h"

#include "edit/properties.h"
#include "edit/types.h"
#include "model/references.h"

namespace terrace {
namespace {

bool bookHas(const TypeBook& book, TypeRename::Kind kind, const std::string& owner, const std::string& name)
{
    if (kind == TypeRename::Kind::Type)
        return book.type(name) || book.enumType(name);
    if (kind == TypeRename::Kind::Field)
        return book.type(owner) && book.type(owner)->field(name);
    return book.enumType(owner) && std::ranges::count(book.enumType(owner)->values, name) > 0;
}

} // namespace

TypeDraft::TypeDraft(const TypeBook& start)
    : m_book(start)
    , m_start(start)
{
}

bool TypeDraft::rename(const TypeRename& rename)
{
    if (rename.to == rename.from)
        return true;
    // Chosen flags are stored with commas between them.
    const bool isUnstorable = rename.kind == TypeRename::Kind::EnumValue && rename.to.find(',') != std::string::npos;
    if (rename.to.empty() || isUnstorable || bookHas(m_book, rename.kind, rename.owner, rename.to))
        return false;
    renameInBook(m_book, rename);
    if (bookHas(m_start, rename.kind, rename.owner, rename.from)) {
        renameInBook(m_start, rename);
        m_renames.push_back(rename);
    }
    ThingType* type = rename.kind == TypeRename::Kind::Type ? m_book.editType(rename.to) : nullptr;
    if (type && isNamedDoor(type->name)
        && std::ranges::count(type->fields, ValueKind::Reference, &TypeField::kind) == 0) {
        TypeField& target = addField(type->name, "target");
        changeKind(m_book, target, ValueKind::Reference, {}, false);
        target.isDoor = true;
    }
    return true;
}

std::string TypeDraft::freeName(TypeRename::Kind kind, const std::string& owner, const std::string& name) const
{
    std::string free = name;
    for (int number = 2; bookHas(m_book, kind, owner, free) || bookHas(m_start, kind, owner, free); ++number)
        free = name + std::to_string(number);
    return free;
}

ThingType& TypeDraft::addType(const std::string& name)
{
    constexpr std::array colours{0xFFE8A33DU, 0xFF4DA3FFU, 0xFF6CC46CU, 0xFFE0645CU, 0xFFB07CE8U, 0xFF3FC1C9U};
    const Colour colour{colours.at(m_book.types.size() % colours.size())};
    return m_book.types.emplace_back(ThingType{freeName(TypeRename::Kind::Type, {}, name), colour});
}

EnumType& TypeDraft::addEnum(const std::string& name)
{
    return m_book.enums.emplace_back(EnumType{freeName(TypeRename::Kind::Type, {}, name)});
}

TypeField& TypeDraft::addField(const std::string& typeName, const std::string& name)
{
    return m_book.editType(typeName)->fields.emplace_back(TypeField{freeName(TypeRename::Kind::Field, typeName, name)});
}

const std::string& TypeDraft::addEnumValue(const std::string& enumName, const std::string& name)
{
    return m_book.editEnum(enumName)->values.emplace_back(freeName(TypeRename::Kind::EnumValue, enumName, name));
}

void TypeDraft::remove(const std::string& name)
{
    for (ThingType& type : m_book.types) {
        for (TypeField& field : type.fields) {
            if (field.typeName == name)
                changeKind(m_book, field, ValueKind::Text, {}, field.kind == ValueKind::List);
        }
    }
    std::erase_if(m_book.types, [name](const ThingType& type) { return type.name == name; });
    std::erase_if(m_book.enums, [name](const EnumType& type) { return type.name == name; });
}

void TypeDraft::applyTo(Scene& scene) const
{
    for (const TypeRename& each : m_renames)
        applyRename(scene, each);
    applyTypes(scene, m_book);
}

void changeKind(const TypeBook& book, TypeField& field, ValueKind kind, const std::string& typeName, bool isList)
{
    const TypeField old = field;
    field = {old.name, isList ? ValueKind::List : kind, isList ? kind : ValueKind::Text, typeName};
    const bool isNumber = kind == ValueKind::Whole || kind == ValueKind::Number || kind == ValueKind::Radius;
    if (isNumber) {
        field.minimum = old.minimum;
        field.maximum = old.maximum;
    }
    const Property blank = blankValue(book, field.kind, typeName);
    const bool keepsValue = !isList && (isNumber || kind == ValueKind::Text) && old.kind != ValueKind::Reference;
    field.preset.value = keepsValue ? propertyValue(blank.type, old.preset.value).value_or(blank.value) : blank.value;
}

} // namespace terrace
