#include "draw/occlusion.h"

#include "depth/relation.h"
#include "draw/coverage.h"
#include "draw/gather.h"
#include "draw/parting.h"

#include <utility>

namespace terrace {
namespace {

constexpr Pixel hiderColour = 0xFFFF2A2A;
constexpr Pixel silhouetteColour = 0xFF5CE1FF;
/// Shadows are fainter than this, and glass is not.
constexpr int hidingAlpha = 104;

bool isAmong(const std::vector<Thing>& things, const Sprite& sprite)
{
    return std::ranges::binary_search(things, sprite.thing);
}

void addSilhouettes(DrawList& list, const Occlusion& occlusion)
{
    std::vector<Sprite> silhouettes;
    const std::span<const Sprite> sorted = list.sorted();
    for (std::size_t i = 0; i < sorted.size(); ++i) {
        if (!isAmong(occlusion.subjects, sorted[i]))
            continue;
        std::vector<Sprite> later;
        std::ranges::copy_if(sorted.subspan(i + 1), std::back_inserter(later),
                             [&](const Sprite& each) { return isAmong(occlusion.hiders, each); });
        const auto isHidden = [&](int x, int y) {
            return sorted[i].alphaAt(x, y) >= hidingAlpha
                && std::ranges::any_of(later, [&](const Sprite& hider) { return hider.alphaAt(x, y) >= hidingAlpha; });
        };
        if (auto hidden = partOf(sorted[i], sorted[i].rect(), list, isHidden)) {
            recolour(*hidden, list, silhouetteColour, 210);
            hidden->opacity = 210;
            silhouettes.push_back(*hidden);
        }
    }
    list.sprites.insert(list.sprites.end(), silhouettes.begin(), silhouettes.end());
}

/// Puts a guest among sprites whose order is fixed: before the first that hides it, and again on each later one that is
/// behind it.
void insertGuest(DrawList& list, const Sprite& guest, const Relation& relation)
{
    std::vector<Sprite> sorted;
    bool placed = false;
    for (const Sprite& sprite : list.sorted()) {
        const bool meets = touch(sprite, guest);
        const bool hides = meets && relation.isBehind(list.drawables[guest.drawable], list.sortedAs(sprite));
        if (hides && !std::exchange(placed, true))
            sorted.push_back(guest);
        sorted.push_back(sprite);
        const auto isCovered = [&](int x, int y) { return sprite.alphaAt(x, y) >= hidingAlpha; };
        if (const auto again = placed && meets && !hides ? partOf(guest, sprite.rect(), list, isCovered) : std::nullopt)
            sorted.push_back(*again);
    }
    if (!placed)
        sorted.push_back(guest);
    list.replaceSorted(sorted);
}

} // namespace

Guest Guest::standing(const Stage& stage, PicturePtr picture, const ArtSolid& solid, Vec2 foot, double elevation)
{
    const Point at = rounded(foot - solid.pivot - Vec2(0, elevation));
    const Drawable drawable{
        .solid = {stage.projection().pixelToGround(foot), solid.footprint, elevation, elevation + solid.height},
        .foot = foot,
        .picture = Rect::at(at, picture->size()),
        .layerRank = static_cast<int>(stage.layers().size())};
    return {std::move(picture), at, drawable};
}

DrawList drawListWith(std::span<const Guest> guests, const Stage& stage, const Rect& area, const DrawOptions& options)
{
    DrawList list = gather(stage, area, options);
    const DepthSettings settings = settingsFor(stage, options);
    if (settings.order == Order::Exact || (settings.order == Order::Tiled && !guests.empty()))
        splitIntoParts(list, stage);
    std::vector<Sprite> sprites;
    for (int i = 0; i < std::ssize(guests); ++i) {
        if (!guests[i].drawable.picture.intersects(area))
            continue;
        sprites.push_back(
            {guests[i].picture.get(), guests[i].at, Guest::thing(i), {}, static_cast<int>(list.drawables.size())});
        list.drawables.push_back(guests[i].drawable);
        list.held.push_back(guests[i].picture);
    }
    if (settings.order == Order::Tiled) {
        for (const Sprite& guest : sprites)
            insertGuest(list, guest, Relation(stage.scene().grid, settings));
        return list;
    }
    list.sprites.insert(list.sprites.begin() + static_cast<std::ptrdiff_t>(list.sortedEnd), sprites.begin(),
                        sprites.end());
    list.sortedEnd += sprites.size();
    arrange(list, area, stage.scene().grid, settings);
    return list;
}

Occlusion findOcclusion(const Stage& stage, std::vector<Guest> guests, std::span<const int> propIds,
                        const DrawOptions& options)
{
    Occlusion result{std::move(guests)};
    for (int i = 0; i < std::ssize(result.guests); ++i) {
        result.subjects.push_back(Guest::thing(i));
        result.pixels.push_back(result.guests[i].drawable.picture);
    }
    for (const int id : propIds) {
        if (const Stage::PlacedProp placed = stage.prop(id); placed && placed.entry->prop->tile) {
            result.subjects.push_back({placed.layer->layer->id, id});
            result.pixels.push_back(placed.bounds().grown(2));
        }
    }
    std::ranges::sort(result.subjects);

    for (const Rect& area : std::vector(result.pixels)) {
        const DrawList list = drawListWith(result.guests, stage, area, options);
        std::vector<Sprite> behind;
        for (const Sprite& sprite : list.sorted()) {
            const auto hides = [&](const Sprite& subject) {
                return findSharedPixel(sprite, subject, area, hidingAlpha, [](int, int) { return true; });
            };
            if (isAmong(result.subjects, sprite)) {
                behind.push_back(sprite);
            } else if (std::ranges::any_of(behind, hides)) {
                result.hiders.push_back(sprite.thing);
                result.pixels.push_back(sprite.drawable >= 0 ? list.drawables[sprite.drawable].picture : sprite.rect());
            }
        }
    }
    std::ranges::sort(result.hiders);
    result.hiders.erase(std::ranges::unique(result.hiders).begin(), result.hiders.end());
    return result;
}

void recolour(Sprite& sprite, DrawList& list, Pixel colour, int share)
{
    auto picture = std::make_shared<Picture>(*sprite.picture);
    for (Pixel& pixel : std::span(picture->row(0), picture->rect().area())) {
        const Pixel mixed = faded(pixel, 255 - share) + faded(faded(colour, alphaOf(pixel)), share);
        pixel = (mixed & 0x00FFFFFF) | (pixel & 0xFF000000);
    }
    sprite.picture = picture.get();
    list.held.push_back(std::move(picture));
}

void showOcclusion(DrawList& list, const Occlusion& occlusion, OcclusionStyle style)
{
    if (occlusion.hiders.empty())
        return;
    if (style == OcclusionStyle::Silhouette) {
        addSilhouettes(list, occlusion);
        return;
    }
    for (Sprite& sprite : list.sprites) {
        if (!isAmong(occlusion.hiders, sprite))
            continue;
        if (style == OcclusionStyle::Tint)
            recolour(sprite, list, hiderColour, 120);
        else
            sprite.opacity = static_cast<std::uint8_t>(sprite.opacity * 2 / 5);
    }
}

} // namespace terrace
