#pragma once

#include "edit/type_renames.h"

namespace terrace {

/// A book that is being edited, with the renames that its things will have to follow.
class TypeDraft {
public:
    explicit TypeDraft(const TypeBook& start);

    /// Change anything but names through this.
    TypeBook& book() { return m_book; }
    const TypeBook& book() const { return m_book; }
    /// Only those of names that the book had at the start.
    const std::vector<TypeRename>& renames() const { return m_renames; }

    /// False, with nothing changed, if the new name is empty or taken.
    bool rename(const TypeRename& rename);
    /// These number the name if it is taken. The references are good until the next call.
    ThingType& addType(const std::string& name);
    EnumType& addEnum(const std::string& name);
    TypeField& addField(const std::string& typeName, const std::string& name);
    const std::string& addEnumValue(const std::string& enumName, const std::string& name);
    /// Fields that were of this type or enum become text.
    void remove(const std::string& name);

    /// For a scene that has the book of the start.
    void applyTo(Scene& scene) const;

private:
    std::string freeName(TypeRename::Kind kind, const std::string& owner, const std::string& name) const;

    TypeBook m_book;
    TypeBook m_start; ///< With the renames made.
    std::vector<TypeRename> m_renames;
};

/// Keeps the field's name, and its default and range where they still suit.
void changeKind(const TypeBook& book, TypeField& field, ValueKind kind, const std::string& typeName, bool isList);

} // namespace terrace
