#pragma once

namespace terrace {

class ScriptRunner;

/// Gives scripts their questions and their `Dialog`. The dialogs go when the extensions are loaded again.
void addDialogNatives(ScriptRunner& runner);

} // namespace terrace
