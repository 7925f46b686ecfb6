#pragma once

#include "draw/pieces.h"
#include "play/covers.h"

namespace terrace {

/// The part of a stage that is played in: cut into pieces as an engine gets it, with its solids.
class Scenery {
public:
    /// The solids are those of `walkedArea`, where that is given.
    Scenery(std::shared_ptr<const Stage> stage, const Rect& area, std::optional<Rect> walkedArea = {});

    const Stage& stage() const { return *m_stage; }
    const std::shared_ptr<const Stage>& sharedStage() const { return m_stage; }
    const Rect& area() const { return m_area; }
    const Walkways& ways() const { return m_ways; }
    const Covers& covers() const { return m_covers; }
    const DepthRule& walkerRule() const { return m_cut.walker; }
    const std::vector<Piece>& pieces() const { return m_cut.pieces; }
    /// With a picture of that piece alone.
    const Sprite& spriteOf(int piece) const { return m_sprites[piece]; }
    const RectIndex& index() const { return m_index; }
    /// A piece of an animated sprite as `shown`, another frame of the whole sprite, has it. The list holds the picture.
    std::optional<Sprite> frameOf(int piece, const Sprite& shown, DrawList& list) const;

private:
    std::shared_ptr<const Stage> m_stage;
    Rect m_area;
    Pieces m_cut;
    Walkways m_ways;
    Covers m_covers;
    std::map<std::pair<const Picture*, std::array<int, 4>>, Picture> m_parts;
    std::vector<Sprite> m_sprites;
    RectIndex m_index;
};

} // namespace terrace
