#pragma once

#include "analysis/problem.h"
#include "model/values.h"

namespace terrace {

// What the checks of values share.

/// Calls `isFaulty` on the values in force, members included, of the scene, its layers, its props and the tiles in its
/// cells. It skips props that have just the values of one in which nothing was faulty.
void inspectValues(const Scene& scene, const std::function<bool(const Value&, const ValuePlace&)>& isFaulty);

/// The kind that its field asks for.
ValueKind kindWanted(const Value& value);

/// A problem that points at the value's owner. Its first words name the value and its owner.
Problem problemWithValue(const ProblemKind& kind, const Stage& stage, const ValuePlace& place);

/// Gives the value at the fix's place the fix's text, in the type of its field.
void applyNewValue(Scene& scene, const Stage& stage, const Fix& fix);

/// Has all that names the fix's old path name another file.
extern const FixKind locateFile;

} // namespace terrace
