#pragma once

#include "model/scene.h"

namespace terrace {

/// Where the mouse is, in the scene's terms.
struct Pointer {
    Vec2 pixel{0, 0};
    Cell cell{}; ///< The cell of the current layer that is seen there.
    bool shift = false;
    bool control = false;
    bool alt = false;
};

/// One drag, on its own copy of the scene. The canvas shows the copy, release commits it and Escape drops it,
/// so the preview is the result.
class Gesture {
public:
    explicit Gesture(Scene scene)
        : m_draft(std::move(scene))
    {
    }
    virtual ~Gesture() = default;

    virtual void moveTo(const Pointer& pointer) = 0;
    const Scene& draft() const { return m_draft; }

protected:
    Scene m_draft;
};

} // namespace terrace
