#pragma once

#include "forms/field_form.h"

namespace terrace {

/// The footprint, height and pivot of what is selected. One that isn't set shows what it follows from the art.
/// Parts stretch with the footprint and the height. `current` gives the form's document.
FieldForm* makeTileSolidForm(const std::function<Document*()>& current);
FieldForm* makePropSolidForm(const std::function<Document*()>& current);

} // namespace terrace
