#pragma once

#include "session/document.h"

namespace terrace {

/// The region that the Region tool and the Depth panel work on; null if none is chosen, or it is gone.
const Region* currentRegion(const Document& document);
/// Announced as a change of the selection.
void chooseRegion(Document& document, int regionId);

} // namespace terrace
