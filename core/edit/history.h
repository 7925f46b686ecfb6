#pragma once

#include "model/scene.h"

namespace terrace {

/// Undo as a list of whole scenes. They share what they have in common, and no step has an inverse to get wrong.
class History {
public:
    struct Step {
        std::string name;
        Scene scene;
        std::uint64_t serial; ///< Unique in this history, so it tells whether a step is the one that was saved.
        std::size_t amendments = 0; ///< How many of them its scene has had.
    };

    /// The oldest steps are dropped past this.
    static constexpr int maxSteps = 2000;

    explicit History(Scene start);

    const Step& current() const { return m_steps[m_index]; }
    /// Step 0 is the start, and has no name.
    const std::vector<Step>& steps() const { return m_steps; }
    int index() const { return m_index; }
    bool canUndo() const { return m_index > 0; }
    bool canRedo() const { return m_index + 1 < static_cast<int>(m_steps.size()); }

    /// Drops whatever could have been redone.
    void push(std::string name, Scene scene);
    /// Clamps to the steps that exist.
    void goTo(int index);
    /// Changes every step, as if the scene had always been so. Other steps than the current one have the change
    /// made when they are next gone to.
    void amend(std::function<void(Scene&)> change);

private:
    void catchUp();

    std::vector<Step> m_steps;
    std::vector<std::function<void(Scene&)>> m_amendments;
    int m_index = 0;
    std::uint64_t m_lastSerial = 0;
};

} // namespace terrace
