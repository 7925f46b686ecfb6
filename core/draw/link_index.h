#pragma once

#include "draw/stage.h"
#include "model/references.h"

#include <set>
#include <tuple>

namespace terrace {

/// Where a prop's arrows, ring and name belong, as it is drawn: at its foot, or in the middle of its shape.
Vec2 markPoint(const Stage::PlacedProp& placed);

/// The references and names of a scene's props, by where they are. It looks again only at the props that an edit has
/// changed, and a search stops at its limit, so neither costs more in a large scene.
class LinkIndex {
public:
    /// Returns how many props it looked at.
    int follow(const Stage& stage);

    const std::vector<Link>& linksFrom(int propId) const;
    /// The props that refer to this one.
    const std::set<int>& sourcesOf(int propId) const;

    /// These give the props near `area` by rising id, or nothing if there are more than `most`.
    std::optional<std::vector<int>> namedNear(const Stage& stage, const Rect& area, std::size_t most) const;
    /// Those that hold a reference or are the target of one.
    std::optional<std::vector<int>> linkedNear(const Stage& stage, const Rect& area, std::size_t most) const;

private:
    /// Props by their layer, and by the square of pixels in which they stand.
    class Squares {
    public:
        /// Takes it out if it isn't placed.
        void put(int propId, const Stage::PlacedProp& placed);
        std::optional<std::vector<int>> find(const Stage& stage, const Rect& area, std::size_t most) const;

    private:
        using Key = std::tuple<int, int, int, int>; ///< Layer, row, column and prop.

        std::set<Key> m_keys;
        std::unordered_map<int, Key> m_keyOfProp;
    };

    bool canFollow(const Scene& scene) const;
    /// Adds to `touched` the props whose links come or go with it.
    void note(const Scene& scene, int propId, const Stage::PlacedProp& placed, std::set<int>& touched);

    std::optional<Scene> m_scene;
    std::unordered_map<int, std::vector<Link>> m_links;
    std::unordered_map<int, std::set<int>> m_sources;
    Squares m_named;
    Squares m_linked;
};

} // namespace terrace
