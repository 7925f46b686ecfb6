#include "art/shapes/row_openings.h"

namespace terrace::shapes {

Blocks gateOnRows(const Silhouette& art)
{
    constexpr double narrowestOpening = 0.3; // Cells.
    constexpr double lowestOpening = 0.5;
    const double ground = std::ranges::max(art.columns(), {}, &Silhouette::Column::bottom).bottom;
    const auto stands = [&](int i) { return !art[i].isEmpty() && ground - art[i].bottom < lowestOpening / 2; };

    Blocks posts;
    Blocks lintels;
    for (int i = 0, lastStanding = -1; i < art.count(); ++i) {
        if (!stands(i))
            continue;
        const double left = art[i].across - art.grain().x / 2;
        std::vector<double> clearances;
        for (int over = lastStanding + 1; over < i; ++over) {
            if (!art[over].isEmpty())
                clearances.push_back(ground - art[over].bottom);
        }
        const double clearance = quantile(clearances, 0.7);
        if (posts.empty()) {
            posts.push_back({{left, ground}, {left, ground}});
        } else if (left - posts.back().high.x >= narrowestOpening && clearance >= lowestOpening) {
            lintels.push_back({{posts.back().high.x, ground}, {left, ground}, clearance});
            posts.push_back({{left, ground}, {left, ground}});
        }
        posts.back().high.x = left + art.grain().x;
        lastStanding = i;
    }
    if (lintels.empty())
        return {};

    // Nothing shows how deep it is, so its thinnest post is taken to be square.
    double depth = 0.5;
    for (const Block& post : posts)
        depth = std::min(depth, post.size().x);
    posts.insert(posts.end(), lintels.begin(), lintels.end());
    for (Block& block : posts) {
        block.low.y = ground - depth;
        block.top = std::max(block.low.y - art.top(), block.bottom + art.grain().y);
    }
    return posts;
}

} // namespace terrace::shapes
