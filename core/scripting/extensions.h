#pragma once

#include "model/project.h"

#include <QStringList>

namespace terrace {

QString usersExtensionsFolder();
/// `extensions` beside the project's file, or the folder that a Tiled project names. Empty for no project.
QString projectExtensionsFolder(const Project& project);

/// Those of the folders that exist, each followed by the folders directly in it.
QStringList extensionFolders(const QStringList& folders);
/// The `.js` and `.mjs` files in those, in the order in which they are run.
QStringList extensionFiles(const QStringList& folders);

/// Whether the user has allowed the scripts of this folder to run. It is kept in the user's settings, never in a
/// project.
bool isTrusted(const QString& folder);
void setTrusted(const QString& folder, bool trusted);

} // namespace terrace
