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
    /// page where possible, which saves draw calls. The one at `pageBreak` begins a page. They must outlive this.
    explicit Atlas(const std::vector<const Picture*>& pictures, std::size_t pageBreak = 0);

    const Place& placeOf(const Picture* picture) const { return m_places.at(picture); }
    std::size_t pageCount() const { return m_pages.size(); }
    std::vector<Picture> drawPages() const;

private:
    std::unordered_map<const Picture*, Place> m_places;
    std::vector<std::pair<Point, std::vector<const Picture*>>> m_pages; ///< The size of each, and what is on it.
};

} // namespace terrace
