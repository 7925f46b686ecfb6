#pragma once

#include "engines/export_place.h"
#include "engines/json_values.h"
#include "model/values.h"

namespace terrace {

/// The bundle's `fields`: for each value its kind, and the value in a form that needs no parsing.
Json fieldsJson(const Values& values, const ExportPlace& place);

/// Adds `fields`, unless there are no values.
void addFields(JsonObject& owner, const Values& values, const ExportPlace& place);

/// Adds `types` and `enums`.
void addTypes(JsonObject& root, const TypeBook& book, const ExportPlace& place);

} // namespace terrace
