#pragma once

#include "engines/bundle.h"
#include "engines/export.h"

namespace terrace {

// Each adds the files of one target, and its warnings.

void writeJsonBundle(const Bundle& bundle, ExportResult& result);
void writeUnity(const Bundle& bundle, ExportResult& result);
void writeCocos(const Bundle& bundle, ExportResult& result);
void writePhaser(const Bundle& bundle, ExportResult& result);
/// `major` is 3 or 4. The bundle needs even sizes.
void writeGodot(const Bundle& bundle, int major, ExportResult& result);
void writeTiled(const Bundle& bundle, ExportResult& result);

/// The files in a folder of resources/runtimes, in the order of their names.
std::vector<ExportFile> runtimeFiles(const QString& folder);
void append(ExportResult& result, const std::vector<ExportFile>& files, const QString& prefix = {});

} // namespace terrace
