#pragma once

#include "model/references.h"
#include "play/walkways.h"

#include <set>

namespace terrace {

/// A place that takes whoever walks into it to another thing. docs/bundle.md spells the rule out for the runtimes.
struct Door {
    int propId = 0;
    Reference target{};
    std::vector<Vec2> outline{}; ///< Scene pixels, at ground level.
    double lowest = 0; ///< With `highest`, the elevations at which a walker is on its storey.
    double highest = 0;

    bool holds(const Footing& walker) const;
};

/// The visible props that have a door's target, on any layer.
std::vector<Door> doorsOf(const Stage& stage, const Walkways& ways);

/// Where a walker stands who has been sent to a prop: on the nearest free spot of its storey. The prop must exist.
Footing arrivalAt(const Stage& stage, const Walkways& ways, int propId);

/// Says when a walker steps into a door. One that it was put down in counts only once it has left it.
class DoorWatch {
public:
    void reset(std::vector<Door> doors, const Footing& walker);
    /// Null unless it has just entered one.
    const Door* follow(const Footing& walker);
    const std::vector<Door>& doors() const { return m_doors; }

private:
    std::vector<Door> m_doors;
    std::set<int> m_inside;
};

} // namespace terrace
