#include "engines/bundle.h"

#include "draw/framing.h"
#include "paint/atlas.h"

namespace terrace {
namespace {

/// Pictures as they go into the atlas: one that is larger than a page is cut into squares.
class PageSizedPictures {
public:
    struct Patch {
        const Picture* picture;
        Point corner; ///< In the whole picture.
    };

    const std::vector<Patch>& of(const Picture* whole)
    {
        const auto [entry, isNew] = m_patches.try_emplace(whole);
        constexpr int side = Atlas::largestPicture;
        for (int y = 0; isNew && y < whole->height(); y += side) {
            for (int x = 0; x < whole->width(); x += side) {
                const Rect part = Rect::at({x, y}, Point(side)).intersected(whole->rect());
                if (part != whole->rect())
                    m_copies.push_back(std::make_unique<Picture>(whole->copy(part)));
                m_all.push_back(part == whole->rect() ? whole : m_copies.back().get());
                entry->second.push_back({m_all.back(), {x, y}});
            }
        }
        return entry->second;
    }

    /// In the order of first use.
    const std::vector<const Picture*>& all() const { return m_all; }

private:
    std::unordered_map<const Picture*, std::vector<Patch>> m_patches;
    std::vector<std::unique_ptr<Picture>> m_copies;
    std::vector<const Picture*> m_all;
};

} // namespace

Bundle makeBundle(const Stage& stage, Progress* progress)
{
    Bundle bundle{stage.scene(), artFrame(stage)};
    const Pieces cut = cutPieces(stage, bundle.bounds);
    const std::vector<Sprite>& sprites = cut.list.sprites;
    report(progress, 0.3);

    // Sorted pieces interleave, so they have first claim on sharing a page.
    PageSizedPictures pictures;
    for (const Piece& piece : cut.pieces)
        pictures.of(sprites[piece.sprite].picture);
    for (const Sprite& sprite : sprites)
        pictures.of(sprite.picture);
    const Atlas atlas(pictures.all());
    report(progress, 0.5);

    const auto add = [&](std::vector<BundleSprite>& to, const Sprite& sprite, const Rect& part, double depth) {
        for (const auto& [picture, corner] : pictures.of(sprite.picture)) {
            const Rect shown = part.intersected(Rect::at(sprite.at + corner, picture->size()));
            const Atlas::Place& place = atlas.placeOf(picture);
            if (!shown.isEmpty())
                to.push_back({place.page, shown.translated(place.corner - sprite.at - corner), shown.topLeft(), depth,
                              sprite.opacity / 255.0, sprite.thing});
        }
    };
    for (std::size_t i = 0; i < sprites.size(); ++i) {
        if (i < cut.list.sortedBegin || i >= cut.list.sortedEnd)
            add(i < cut.list.sortedBegin ? bundle.ground : bundle.overlays, sprites[i], sprites[i].rect(), 0);
    }
    for (const Piece& piece : cut.pieces)
        add(bundle.pieces, sprites[piece.sprite], piece.part, piece.depth);
    bundle.pages = atlas.pages();
    bundle.walker = cut.walker;
    return bundle;
}

} // namespace terrace
