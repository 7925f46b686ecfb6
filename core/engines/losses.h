#pragma once

#include "engines/exporters.h"

#include <QStringList>

namespace terrace {

/// What the scene has that an export leaves out, or holds only as data that its runtime doesn't act on.
QStringList lossesOf(const Bundle& bundle, const ExportAbilities& target);

} // namespace terrace
