#pragma once

#include "draw/draw_list.h"
#include "engines/bundle.h"
#include "images/atlas.h"

#include <deque>

namespace terrace {

/// Collects the pictures of a bundle, packs them, and says where each went.
class BundleArt {
public:
    /// What a sprite shows: one picture, or the frames of its animation, all of one size.
    struct SpritePictures {
        std::vector<const Picture*> frames;
        std::vector<int> milliseconds;
        Point corner; ///< From the sprite's own.
    };

    explicit BundleArt(const Stage& stage);

    /// Pictures that are asked for one after the other share a page where they can.
    const SpritePictures& picturesOf(const Sprite& sprite, bool evenSize);
    const Picture* add(Picture picture);

    /// What is added from now on shares no page with what was added before.
    void beginPage() { m_pageBreak = m_packed.size(); }
    /// After this nothing more can be added.
    const Atlas& pack() { return m_atlas.emplace(m_packed, m_pageBreak); }
    /// Where part of a picture went. One that is larger than a page lies in several squares, each given with its corner
    /// in the picture.
    std::vector<std::pair<AtlasFrame, Point>> framesOf(const Picture* picture, const Rect& part) const;

private:
    SpritePictures animatedPictures(const Sprite& sprite);
    void enlist(const Picture* picture);

    const Stage& m_stage;
    std::deque<Picture> m_made;
    std::map<std::tuple<const Picture*, TileRef, bool>, SpritePictures> m_pictures;
    std::unordered_map<const Picture*, std::vector<std::pair<const Picture*, Point>>> m_squares;
    std::vector<const Picture*> m_packed;
    std::size_t m_pageBreak = 0;
    std::optional<Atlas> m_atlas;
};

} // namespace terrace
