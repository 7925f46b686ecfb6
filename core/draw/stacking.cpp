#include "draw/stacking.h"

#include "model/job_scope.h"

#include <unordered_map>
#include <utility>

namespace terrace {
namespace {

/// Paints parts into one square, each pixel as the number of its owner.
class OwnerMap {
public:
    OwnerMap(const Square& square, Covering covering, int alpha)
        : m_square(square)
        , m_next(covering == Covering::Next)
        , m_faintest(static_cast<Pixel>(alpha) << 24)
        , m_owners(square.rect.area(), nobody)
        , m_met(square.members.size())
    {
    }

    void paint(int member, const SpritePart& piece, std::vector<Cover>& covers)
    {
        const Rect rect = piece.part.intersected(m_square.rect);
        for (int y = rect.top; y < rect.bottom; ++y) {
            const Pixel* pixels = piece.sprite->picture->row(y - piece.sprite->at.y) + (rect.left - piece.sprite->at.x);
            int* owners = &m_owners[(y - m_square.rect.top) * Square::side + rect.left - m_square.rect.left];
            for (int x = 0, width = rect.width(); x < width;) {
                const int first = x;
                const int owner = owners[x];
                while (x < width && pixels[x] >= m_faintest && owners[x] == owner)
                    ++x;
                if (x == first) {
                    ++x;
                    continue;
                }
                if (owner != nobody)
                    meet(owner, {rect.left + first, y, rect.left + x, y + 1});
                if (owner == nobody || m_next)
                    std::fill(owners + first, owners + x, member);
            }
        }
        for (const int other : std::exchange(m_touched, {})) {
            Cover cover = std::exchange(m_met[other], {});
            cover.behind = m_square.members[std::min(member, other)];
            cover.front = m_square.members[std::max(member, other)];
            covers.push_back(cover);
        }
    }

private:
    static constexpr int nobody = -1;

    void meet(int owner, const Rect& run)
    {
        Cover& cover = m_met[owner];
        if (cover.pixels == 0)
            m_touched.push_back(owner);
        cover.pixels += run.width();
        cover.where = cover.where.united(run);
    }

    const Square& m_square;
    bool m_next;
    Pixel m_faintest;
    std::vector<int> m_owners;
    std::vector<Cover> m_met; ///< By member: what the piece in hand shares with it.
    std::vector<int> m_touched;
};

} // namespace

std::vector<Square> sharedSquares(std::span<const Rect> rects)
{
    constexpr int side = Square::side;
    std::vector<Square> squares;
    std::unordered_map<std::int64_t, std::size_t> places;
    for (int index = 0; index < std::ssize(rects); ++index) {
        const Rect& rect = rects[index];
        for (int y = floorDiv(rect.top, side); !rect.isEmpty() && y * side < rect.bottom; ++y) {
            for (int x = floorDiv(rect.left, side); x * side < rect.right; ++x) {
                const auto [place, isNew] = places.try_emplace(y * (std::int64_t{1} << 32) + x, squares.size());
                if (isNew)
                    squares.push_back({Rect::at(Point(x, y) * side, Point(side))});
                squares[place->second].members.push_back(index);
            }
        }
    }
    std::erase_if(squares, [](const Square& square) { return square.members.size() < 2; });
    return squares;
}

std::vector<Cover> findCovers(std::span<const SpritePart> parts, Covering covering, int alpha)
{
    std::vector<Rect> rects(parts.size());
    std::ranges::transform(parts, rects.begin(), &SpritePart::part);
    const std::vector<Square> squares = sharedSquares(rects);
    std::vector<std::vector<Cover>> found(squares.size());
    parallelFor(static_cast<int>(squares.size()), [&](int index) {
        const std::vector<int>& members = squares[index].members;
        OwnerMap owners(squares[index], covering, alpha);
        for (int step = 0, count = static_cast<int>(members.size()); step < count; ++step) {
            stopIfCancelled();
            const int member = covering == Covering::Next ? step : count - 1 - step;
            owners.paint(member, parts[members[member]], found[index]);
        }
    });

    std::vector<Cover> all;
    for (std::vector<Cover>& some : found)
        std::ranges::copy(std::exchange(some, {}), std::back_inserter(all));
    std::ranges::sort(all, {}, [](const Cover& cover) { return std::pair(cover.front, cover.behind); });
    std::vector<Cover> merged;
    for (const Cover& cover : all) {
        if (merged.empty() || merged.back().front != cover.front || merged.back().behind != cover.behind)
            merged.push_back({cover.behind, cover.front});
        merged.back().pixels += cover.pixels;
        merged.back().where = merged.back().where.united(cover.where);
    }
    return merged;
}

} // namespace terrace
