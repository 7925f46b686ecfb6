#include "session/current_region.h"

#include <QVariant>

namespace terrace {

constexpr const char* currentRegionProperty = "currentRegionId";

const Region* currentRegion(const Document& document)
{
    return document.scene().region(document.property(currentRegionProperty).toInt());
}

void chooseRegion(Document& document, int regionId)
{
    if (document.property(currentRegionProperty).toInt() == regionId)
        return;
    document.setProperty(currentRegionProperty, regionId);
    emit document.selectionChanged();
}

} // namespace terrace
