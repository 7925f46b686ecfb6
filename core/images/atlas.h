#pragma once

#include "art/picture.h"

#include <unordered_map>

namespace terrace {

/// Packs pictures onto pages. Equal pictures share a place, and each has its edge repeated once around it, so
/// that filtering never pulls in a neighbour.
class Atlas {
public:
    static constexpr int pageSide = 2048;
    static constexpr int border = 1;
    static constexpr int largestPicture = pageSide - 2 * border;

    struct Place {
        int page = 0;
        Point corner{0, 0};
    };

    /// No side of a picture may exceed `largestPicture`. Pictures that are listed near each other are kept on one
    /// page where possible, which saves draw calls.
    explicit Atlas(const std::vector<const Picture*>& pictures);

    const Place& placeOf(const Picture* picture) const { return m_places.at(picture); }
    const std::vector<Picture>& pages() const { return m_pages; }

private:
    std::unordered_map<const Picture*, Place> m_places;
    std::vector<Picture> m_pages;
};

} // namespace terrace
