#include "engines/bundle_art.h"

#include "draw/gather.h"

namespace terrace {

BundleArt::BundleArt(const Stage& stage)
    : m_stage(stage)
{
}

void BundleArt::enlist(const Picture* picture)
{
    const auto [entry, isNew] = m_squares.try_emplace(picture);
    constexpr int side = Atlas::largestPicture;
    for (int y = 0; isNew && y < picture->height(); y += side) {
        for (int x = 0; x < picture->width(); x += side) {
            const Rect part = Rect::at({x, y}, Point(side)).intersected(picture->rect());
            m_packed.push_back(part == picture->rect() ? picture : &m_made.emplace_back(picture->copy(part)));
            entry->second.emplace_back(m_packed.back(), Point(x, y));
        }
    }
}

const Picture* BundleArt::add(Picture picture)
{
    const Picture* kept = &m_made.emplace_back(std::move(picture));
    enlist(kept);
    return kept;
}

/// Each frame is found as the canvas would draw it at that time.
BundleArt::SpritePictures BundleArt::animatedPictures(const Sprite& sprite)
{
    SpritePictures pictures{};
    std::vector<Cutout> shown;
    Rect around = sprite.rect();
    std::int64_t time = 0;
    for (const AnimationFrame& frame : m_stage.scene().tile(sprite.tile).animation) {
        if (frame.milliseconds <= 0)
            continue;
        const DrawList list = gather(m_stage, sprite.rect().grown(256), {.time = time});
        const auto found = std::ranges::find(list.sprites, sprite.thing, &Sprite::thing);
        shown.push_back(found != list.sprites.end() ? Cutout{*found->picture, found->at} : Cutout());
        around = around.united(Rect::at(shown.back().corner, shown.back().picture.size()));
        pictures.milliseconds.push_back(frame.milliseconds);
        time += frame.milliseconds;
    }
    for (const Cutout& frame : shown)
        pictures.frames.push_back(&m_made.emplace_back(frame.picture.copy(around.translated(-frame.corner))));
    pictures.corner = around.topLeft() - sprite.at;
    return pictures;
}

const BundleArt::SpritePictures& BundleArt::picturesOf(const Sprite& sprite, bool evenSize)
{
    const bool moves = sprite.animated && !sprite.cut;
    const auto [entry, isNew] = m_pictures.try_emplace({sprite.picture, moves ? sprite.tile : TileRef(), evenSize});
    SpritePictures& pictures = entry->second;
    if (!isNew)
        return pictures;
    if (moves)
        pictures = animatedPictures(sprite);
    if (pictures.frames.size() < 2)
        pictures = {{sprite.picture}, {}, {0, 0}};
    for (const Picture*& frame : pictures.frames) {
        if (const Point even = (frame->size() + 1) / 2 * 2; evenSize && even != frame->size())
            frame = &m_made.emplace_back(frame->copy(Rect::at({0, 0}, even)));
        enlist(frame);
    }
    return pictures;
}

std::vector<std::pair<AtlasFrame, Point>> BundleArt::framesOf(const Picture* picture, const Rect& part) const
{
    std::vector<std::pair<AtlasFrame, Point>> frames;
    for (const auto& [square, corner] : m_squares.at(picture)) {
        const Atlas::Place& place = m_atlas->placeOf(square);
        if (const Rect shown = part.intersected(Rect::at(corner, square->size())); !shown.isEmpty())
            frames.push_back({{place.page, shown.translated(place.corner - corner)}, shown.topLeft()});
    }
    return frames;
}

} // namespace terrace
