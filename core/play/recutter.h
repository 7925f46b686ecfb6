#pragma once

#include "model/progress.h"
#include "play/scenery.h"

#include <future>

namespace terrace {

/// Cuts the scenery of a changed scene on another thread, while the game goes on in the old one.
class Recutter {
public:
    Recutter() = default;
    Recutter(const Recutter&) = delete;
    Recutter& operator=(const Recutter&) = delete;
    ~Recutter() { m_progress.cancel(); }

    /// A cut that is under way is finished first, so that a setting that is dragged shows as it goes.
    void request(std::shared_ptr<const Stage> stage);
    /// Null while no cut is ready.
    std::unique_ptr<Scenery> take();
    /// Until one is ready; false if none is under way.
    bool wait() const;

private:
    Progress m_progress;
    std::shared_ptr<const Stage> m_next;
    std::future<std::unique_ptr<Scenery>> m_running;
};

} // namespace terrace
