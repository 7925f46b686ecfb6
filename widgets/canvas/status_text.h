#pragma once

#include "draw/stage.h"
#include "edit/gesture.h"

#include <QString>

namespace terrace {

/// What lies under the cursor, then the tool's own remark.
QString statusText(const Stage& stage, const std::optional<Pointer>& pointer, const QString& remark);

} // namespace terrace
