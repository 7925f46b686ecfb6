#include "play/scenery.h"

#include "draw/coverage.h"

namespace terrace {

Scenery::Scenery(std::shared_ptr<const Stage> stage, const Rect& area, std::optional<Rect> walkedArea)
    : m_stage(std::move(stage))
    , m_area(area)
    , m_cut(cutPieces(*m_stage, area, {.sortedOnly = true}))
    , m_ways(m_stage->scene(), standingSolids(*m_stage, walkedArea.value_or(area)))
    , m_covers(*m_stage, area)
{
    std::vector<Rect> rects;
    for (const Piece& piece : m_cut.pieces) {
        Sprite& sprite = m_sprites.emplace_back(m_cut.list.sprites[piece.sprite]);
        rects.push_back(piece.part);
        if (piece.part == sprite.rect())
            continue;
        const Rect part = piece.part.translated(-sprite.at);
        const auto [entry, isNew] =
            m_parts.try_emplace({sprite.picture, {part.left, part.top, part.right, part.bottom}});
        if (isNew)
            entry->second = sprite.picture->copy(part);
        sprite.picture = &entry->second;
        sprite.at = piece.part.topLeft();
    }
    m_index = RectIndex(std::move(rects));
}

std::optional<Sprite> Scenery::frameOf(int piece, const Sprite& shown, DrawList& list) const
{
    const Piece& cut = m_cut.pieces[piece];
    Sprite frame = m_cut.list.sprites[cut.sprite];
    const bool isWhole = cut.part == frame.rect();
    frame.picture = shown.picture;
    frame.at = shown.at;
    if (isWhole)
        return frame;
    return frame.rect().intersects(cut.part) ? partOf(frame, cut.part, list, [](int, int) { return true; })
                                             : std::nullopt;
}

} // namespace terrace
