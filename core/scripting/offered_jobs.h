#pragma once

#include "analysis/problem.h"
#include "engines/exporters.h"
#include "scripting/script_host.h"

namespace terrace {

/// What the scripts' checks find in a document. A check that throws is a problem too. A fix makes its own undo step.
std::vector<Problem> runScriptChecks(ScriptHost& host, Document& document);

/// An exporter that gives a script's target the bundle, and writes its files beside the atlases. Use it on the main
/// thread, while the host and the document last.
Exporter scriptExporter(ScriptHost& host, const QString& targetId, const Document& document);

/// The files of the JSON export of a scene in one piece, by name.
QMap<QString, QByteArray> bundleFiles(const Stage& stage);

} // namespace terrace
