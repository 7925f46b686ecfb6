#pragma once

namespace terrace {

/// Opens the window, with the files that the arguments name, and returns when it closes.
int runEditor(int argc, char** argv);

} // namespace terrace
