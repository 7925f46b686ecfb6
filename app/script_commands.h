#pragma once

#include "command.h"
#include "scripting/script_host.h"

namespace terrace {

/// The scripts of one command. What they log goes to standard output, and their warnings and errors to standard error.
class CommandScripts {
public:
    static void addOption(CommandLine& line);

    /// Loads the folder that `--extensions` names. With none, it loads the user's own if `fallsBack`.
    explicit CommandScripts(const CommandLine& line, bool fallsBack = false);

    ScriptHost& host() { return m_host; }
    LoneDesk& desk() { return m_desk; }
    /// Opens the stage's scene, without reading it again.
    Document& adopt(const Stage& stage, const QString& path);

private:
    LoneDesk m_desk{printWarning};
    ScriptHost m_host{m_desk};
};

/// `terrace convert` with `--format` or `--extensions`.
ExitStatus convertByScript(const CommandLine& line);

} // namespace terrace
