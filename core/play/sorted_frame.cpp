#include "play/sorted_frame.h"

namespace terrace {
namespace {

using OrderedSprite = std::pair<int, Sprite>;

/// The frames that animated things show now, where they would be without their slides.
std::map<Thing, Sprite> animatedSprites(const DrawList& list, const Slides& slides)
{
    std::map<Thing, Sprite> animated;
    for (const Sprite& sprite : list.sorted()) {
        if (!sprite.animated)
            continue;
        Sprite& resting = animated[sprite.thing] = sprite;
        if (const auto slide = slides.find(sprite.thing.layerId); slide != slides.end())
            resting.at -= rounded(slide->second);
    }
    return animated;
}

std::vector<OrderedSprite> piecesIn(const Rect& area, const Slides& slides, const FrameSources& sources, DrawList& list)
{
    const Scenery& scenery = sources.scenery;
    std::map<Thing, Sprite> animated = animatedSprites(list, slides);
    std::vector<OrderedSprite> sprites;
    const auto addPiece = [&](int piece, Point slide) {
        std::optional<Sprite> sprite = scenery.spriteOf(piece);
        if (!sprite->cut && sprite->animated && animated.contains(sprite->thing))
            sprite = scenery.frameOf(piece, animated[sprite->thing], list);
        if (!sprite)
            return;
        sprite->at += slide;
        dim(*sprite, sources.fading.opacityOfCover(scenery.covers().coverOf(sprite->thing)));
        sprites.emplace_back(sources.sorter.orderOf(piece), *sprite);
    };
    scenery.index().forEachIn(area, [&](int piece) {
        if (!slides.contains(scenery.spriteOf(piece).thing.layerId))
            addPiece(piece, {0, 0});
    });
    for (const auto& slide : slides) {
        scenery.index().forEachIn(area.translated(-rounded(slide.second)), [&](int piece) {
            if (scenery.spriteOf(piece).thing.layerId == slide.first)
                addPiece(piece, rounded(slide.second));
        });
    }
    return sprites;
}

void addWalkersIn(const Rect& area, const FrameSources& sources, std::vector<OrderedSprite>& sprites)
{
    const int playerId = static_cast<int>(sources.scenery.pieces().size());
    std::map<const CharacterArt*, int> sheets;
    for (int id = playerId - 1; const Walker& walker : sources.walkers) {
        ++id;
        Sprite sprite = walker.sprite();
        if (!sprite.picture || !sprite.rect().intersects(area))
            continue;
        for (const int cover : id == playerId ? std::vector<int>() : sources.scenery.covers().under(walker.footing()))
            sprite.opacity =
                std::min(sprite.opacity, static_cast<std::uint8_t>(255 * sources.fading.opacityOfCover(cover)));
        // A walker is on no layer; a negative one stands for its sheet.
        sprite.thing = {-sheets.try_emplace(&walker.art(), static_cast<int>(sheets.size()) + 1).first->second,
                        playerId - id - 1};
        sprites.emplace_back(sources.sorter.orderOf(id), sprite);
    }
}

} // namespace

void sortInWalkers(DrawList& list, const Rect& area, const Slides& slides, const FrameSources& sources)
{
    std::vector<OrderedSprite> byOrder = piecesIn(area, slides, sources, list);
    addWalkersIn(area, sources, byOrder);
    std::ranges::sort(byOrder, {}, &OrderedSprite::first);

    const std::vector<Sprite> overlays(list.sprites.begin() + static_cast<std::ptrdiff_t>(list.sortedEnd),
                                       list.sprites.end());
    list.sprites.resize(list.sortedBegin);
    for (const auto& [order, sprite] : byOrder)
        list.sprites.push_back(sprite);
    list.sortedEnd = list.sprites.size();
    const int playerOrder = sources.sorter.orderOf(static_cast<int>(sources.scenery.pieces().size()));
    const auto player = std::ranges::find(byOrder, playerOrder, &OrderedSprite::first);
    sources.fading.fadeHiders(std::span(list.sprites).subspan(list.sortedBegin), player - byOrder.begin(),
                              sources.scenery.ways().carriersOf(sources.walkers.front().footing()));
    list.sprites.insert(list.sprites.end(), overlays.begin(), overlays.end());
}

} // namespace terrace
