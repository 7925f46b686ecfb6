#pragma once

#include "engines/bundle.h"
#include "engines/export_sink.h"

#include <QMap>
#include <QStringList>

namespace terrace {

// Each writes the files of one target, and adds its warnings.
void writeJsonBundle(const Bundle& bundle, ExportSink& sink, QStringList& warnings);
void writeUnity(const Bundle& bundle, ExportSink& sink, QStringList& warnings);
void writeCocos(const Bundle& bundle, ExportSink& sink, QStringList& warnings);
void writePhaser(const Bundle& bundle, ExportSink& sink, QStringList& warnings);
/// The bundle needs even sizes.
void writeGodot3(const Bundle& bundle, ExportSink& sink, QStringList& warnings);
/// The bundle needs its tiles apart.
void writeGodot4(const Bundle& bundle, ExportSink& sink, QStringList& warnings);
void writeTiled(const Bundle& bundle, ExportSink& sink, QStringList& warnings);

/// The files in a folder of resources/runtimes, by their names.
QMap<QString, QByteArray> runtimeFiles(const QString& folder);
void addRuntime(ExportSink& sink, const QString& folder, const QString& prefix = {});
/// For an export that carries Terrace's code. The name leaves `LICENSE` to the game.
void addLicence(ExportSink& sink, const QString& prefix = {});
/// The nearest folder, from `folder` up, that holds `marker`; empty if none does.
QString folderHolding(const QString& marker, const QString& folder);

} // namespace terrace
