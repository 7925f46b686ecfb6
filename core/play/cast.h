#pragma once

#include "play/scenery.h"
#include "play/walker.h"

namespace terrace {

/// Those who walk in a game: the player, the scene's actors, and a crowd that tries the sorting.
class Cast {
public:
    static constexpr int largestCrowd = 10'000;

    /// Puts everyone on their first spots, and a crowd as large as before around the player. `source` has the
    /// characters and their art, and must outlive the walkers.
    void place(const Stage& source, const Scenery& scenery, const Footing& playerStart);
    void setCrowd(const Stage& source, const Scenery& scenery, int count);

    /// The player, the actors, then the crowd.
    std::vector<Walker>& walkers() { return m_walkers; }
    const std::vector<Walker>& walkers() const { return m_walkers; }
    /// The walkers that see for the player, besides the player itself.
    const std::vector<std::size_t>& party() const { return m_party; }
    /// Nothing for a walker that sees as far as the scene says.
    std::optional<int> sightOf(std::size_t walker) const
    {
        return walker < m_sight.size() ? m_sight[walker] : std::nullopt;
    }

private:
    std::shared_ptr<CharacterArt> artOf(const Character& character, const Stage& source);

    std::map<std::pair<std::string, std::string>, std::shared_ptr<CharacterArt>> m_art; ///< By name and sheet.
    std::vector<Walker> m_walkers;
    std::size_t m_firstOfCrowd = 0;
    std::vector<std::size_t> m_party;
    std::vector<std::optional<int>> m_sight;
};

} // namespace terrace
