#pragma once

#include "model/scene.h"

#include <unordered_map>

namespace terrace::files {

/// Tells which of the props that share an id is meant. A branch adds its props to a layer together and with rising
/// ids, so such a stretch of the file is taken to come from one branch.
class PropClaims {
public:
    struct Claim {
        int oldId = 0;
        int newId = 0;
        std::size_t layer = 0; ///< Its place in the scene's list.
        int stretch = 0;
        std::string name{};
    };

    struct Choice {
        const Claim* claim = nullptr; ///< Null for an id that was not shared.
        bool isGuess = false;
    };

    /// Gives each prop of the scene an id of its own. The first with an id keeps it.
    explicit PropClaims(Scene& scene);

    /// One for each prop, in the order of the layers and their lists.
    const std::vector<Claim>& all() const { return m_claims; }
    /// `holder` is null for a reference that no prop holds, and `layer` is past the end for one of no layer.
    Choice choose(int oldId, const Claim* holder, std::size_t layer) const;

private:
    std::vector<Claim> m_claims;
    std::unordered_map<int, std::vector<const Claim*>> m_shared; ///< By old id.
    int m_lowestShared = coordinateLimit;
};

} // namespace terrace::files
