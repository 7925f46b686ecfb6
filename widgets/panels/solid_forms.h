#pragma once

#include "forms/field_form.h"

namespace terrace {

/// The footprint, height and pivot of what is selected. One that isn't set shows what it follows from the art.
FieldForm* makeTileSolidForm();
FieldForm* makePropSolidForm();

} // namespace terrace
