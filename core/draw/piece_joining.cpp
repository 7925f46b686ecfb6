#include "draw/piece_joining.h"

#include <array>
#include <map>

namespace terrace {

std::vector<Piece> joinedPieces(std::span<const Piece> pieces, DrawList& list)
{
    const auto spriteOf = [&](const Piece& piece) -> const Sprite& { return list.sprites[piece.sprite]; };
    const auto belongTogether = [&](const Piece& a, const Piece& b) {
        const Sprite& first = spriteOf(a);
        const Sprite& second = spriteOf(b);
        return a.depth == b.depth && first.thing == second.thing && first.drawable == second.drawable
            && (first.cut || second.cut) && !first.animated;
    };
    // Things of one kind mostly come apart alike, and share the joined picture.
    using Recipe = std::vector<std::pair<const Picture*, std::array<int, 6>>>;
    std::map<Recipe, const Picture*> made;
    std::vector<Piece> joined;
    for (std::size_t first = 0, end = 1; first < pieces.size(); first = end++) {
        Rect whole = pieces[first].part;
        for (; end < pieces.size() && belongTogether(pieces[first], pieces[end]); ++end)
            whole = whole.united(pieces[end].part);
        joined.push_back({pieces[first].sprite, whole, pieces[first].depth});
        if (end == first + 1)
            continue;
        Recipe recipe;
        for (const Piece& piece : pieces.subspan(first, end - first)) {
            const Point from = piece.part.topLeft() - spriteOf(piece).at;
            const Point to = piece.part.topLeft() - whole.topLeft();
            recipe.push_back(
                {spriteOf(piece).picture, {from.x, from.y, piece.part.width(), piece.part.height(), to.x, to.y}});
        }
        const Picture*& picture = made[recipe];
        if (!picture) {
            Picture drawn(whole.size());
            for (const auto& [source, place] : recipe)
                drawn.draw(source->copy(Rect::at({place[0], place[1]}, {place[2], place[3]})), {place[4], place[5]});
            picture = list.held.emplace_back(std::make_shared<const Picture>(std::move(drawn))).get();
        }
        Sprite sprite = spriteOf(pieces[first]);
        sprite.picture = picture;
        sprite.at = whole.topLeft();
        sprite.cut = true;
        joined.back().sprite = static_cast<int>(list.sprites.size());
        list.sprites.push_back(sprite);
    }
    return joined;
}

} // namespace terrace
