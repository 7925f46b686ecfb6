#pragma once

#include "model/scene.h"

/// The values in force for a thing. Its `properties` hold only what it overrides.
namespace terrace {

struct Value {
    Property property{}; ///< Without its members.
    ValueKind kind = ValueKind::Text;
    /// Null where no type describes it. An item of a list has the list's. It is good for as long as the book.
    const TypeField* field = nullptr;
    bool overridden = false; ///< The thing states it, or one of its members, itself.
    std::vector<Value> members{};
};

using Values = std::vector<Value>;

/// The prop's class, or else its tile's.
const std::string& classOf(const Scene& scene, const Prop& prop);
/// Null if the scene's types lack that class.
const ThingType* typeOf(const Scene& scene, const Prop& prop);

/// Weakest first: the defaults of its tile's class and of its own, its tile's properties, its template's, its own.
/// The fields of types come first, in their order. Terrace's own settings are left out: see model/inherited.h.
Values valuesOf(const Scene& scene, const Prop& prop);
Values valuesOf(const Scene& scene, const Tile& tile);
Values valuesOf(const Scene& scene, const Tileset& tileset);
Values valuesOf(const Scene& scene, const Layer& layer);
Values valuesOf(const Scene& scene);
/// What a thing of the type starts with, Terrace's own settings included.
Values valuesOf(const TypeBook& book, const ThingType& type);

Property toProperty(const Value& value);
Properties toProperties(const Values& values);

/// Null where the path leads nowhere.
const Value* findValue(const Values& values, const PropertyPath& path);
/// Calls `visit` on each value, and then on its members.
void forEachValue(const Values& values, const std::function<void(const Value&, const PropertyPath&)>& visit);

/// A list with one more item, of its field's kind, or without one. Set it in the list's place.
Property withItemAdded(const TypeBook& book, const Value& list);
Property withItemRemoved(const Value& list, std::size_t index);

/// Overrides the value at `path`; `value` needs no name. `inForce` is what the owner of `own` has now. A list is
/// overridden whole.
void setValue(Properties& own, const Values& inForce, const PropertyPath& path, Property value);
/// Drops the override at `path`.
void resetValue(Properties& own, const PropertyPath& path);

/// The same for a prop, which goes back to its template's value if that has one.
void setValue(Scene& scene, int propId, const PropertyPath& path, Property value);
void resetValue(Scene& scene, int propId, const PropertyPath& path);

} // namespace terrace
