#pragma once

#include <QString>

class QWidget;

namespace terrace {

/// Asks where to save a scene and in which format. The path ends as its format asks; it is empty if the user gave up.
QString askForScenePath(QWidget* parent, const QString& suggestion);

/// Asks only if the file exists.
bool mayReplace(QWidget* parent, const QString& path);

} // namespace terrace
