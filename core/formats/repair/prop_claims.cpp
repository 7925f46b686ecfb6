#include "formats/repair/prop_claims.h"

#include "model/ids.h"

#include <span>
#include <utility>

namespace terrace::files {

PropClaims::PropClaims(Scene& scene)
{
    int stretch = 0;
    for (std::size_t layer = 0; layer < scene.layers.size(); ++layer) {
        int previous = coordinateLimit;
        scene.layers[layer].props.forEach([&](const Prop& prop) {
            stretch += prop.id <= std::exchange(previous, prop.id) ? 1 : 0;
            m_claims.push_back({prop.id, prop.id, layer, stretch, prop.name.empty() ? prop.className : prop.name});
        });
    }
    for (Claim& claim : m_claims) {
        std::vector<const Claim*>& rivals = m_shared[claim.oldId];
        if (claim.oldId == 0 || !rivals.empty())
            claim.newId = takePropId(scene);
        if (claim.oldId != 0 && !rivals.empty())
            m_lowestShared = std::min(m_lowestShared, claim.oldId);
        rivals.push_back(&claim);
    }
    std::erase_if(m_shared, [](const auto& entry) { return entry.first == 0 || entry.second.size() < 2; });

    auto claim = m_claims.begin();
    for (Layer& layer : scene.layers) {
        // A list must be given its props with their last ids.
        std::exchange(layer.props, {}).editAll([&](Prop& prop) {
            prop.id = (claim++)->newId;
            layer.props.append(std::move(prop));
        });
    }
}

PropClaims::Choice PropClaims::choose(int oldId, const Claim* holder, std::size_t layer) const
{
    const auto claimsOn = [this](int id) {
        constexpr std::size_t mostBranches = 16; // Keeps a file quick in which every prop has one id.
        const auto found = m_shared.find(id);
        return found == m_shared.end() ? std::span<const Claim* const>()
                                       : std::span(found->second).first(std::min(found->second.size(), mostBranches));
    };
    std::vector<const Claim*> candidates(claimsOn(oldId).begin(), claimsOn(oldId).end());
    if (candidates.empty())
        return {};
    const Claim* first = candidates.front();
    // Either branch may have changed a prop that is older than both.
    if (holder && holder->oldId >= m_lowestShared) {
        if (const auto mate = std::ranges::find(candidates, holder->stretch, &Claim::stretch); mate != candidates.end())
            return {*mate};
        std::erase_if(candidates, [&](const Claim* candidate) {
            return std::ranges::count(claimsOn(holder->oldId), candidate->stretch, &Claim::stretch) > 0;
        });
        if (candidates.size() == 1)
            return {candidates.front()};
    }
    const auto neighbour = std::ranges::find(candidates, layer, &Claim::layer);
    return {neighbour != candidates.end() ? *neighbour : first, true};
}

} // namespace terrace::files
