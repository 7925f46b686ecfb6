#include "engines/bundle.h"

#include "analysis/orders.h"
#include "draw/flat_tiles.h"
#include "draw/framing.h"
#include "draw/groups.h"
#include "edit/new_scene.h"
#include "engines/bundle_art.h"
#include "model/job_scope.h"

#include <ranges>
#include <utility>

namespace terrace {

namespace {

/// Turns sprites into the bundle's, once their pictures are packed.
class SpritePlacer {
public:
    SpritePlacer(Bundle& bundle, BundleArt& art)
        : m_bundle(bundle)
        , m_art(art)
    {
    }

    /// `like` has all but the frame and the place. `part` is in scene pixels.
    void add(std::vector<BundleSprite>& to, const Sprite& sprite, const BundleArt::SpritePictures& pictures,
             const Rect& part, BundleSprite like)
    {
        stopIfCancelled();
        like.opacity = sprite.opacity / 255.0;
        like.thing = sprite.thing;
        like.tile = sprite.tile;
        like.translucent = sprite.translucent || sprite.opacity < 255 || sprite.blend != BlendMode::Normal;
        m_bundle.stillsAnimations = m_bundle.stillsAnimations || (sprite.animated && sprite.cut);
        const Point corner = sprite.at + pictures.corner;
        for (const auto& [frame, within] : m_art.framesOf(pictures.frames.front(), part.translated(-corner))) {
            like.frame = frame;
            like.at = corner + within;
            like.animation =
                pictures.frames.size() > 1 ? animationOf(pictures, Rect::at(within, frame.rect.size())) : -1;
            to.push_back(like);
        }
    }

private:
    int animationOf(const BundleArt::SpritePictures& pictures, const Rect& part)
    {
        const auto [entry, isNew] = m_animations.try_emplace(
            {&pictures, {part.left, part.top, part.right, part.bottom}}, static_cast<int>(m_bundle.animations.size()));
        if (isNew) {
            BundleAnimation& animation = m_bundle.animations.emplace_back(BundleAnimation{{}, pictures.milliseconds});
            for (const Picture* picture : pictures.frames)
                animation.frames.push_back(m_art.framesOf(picture, part).front().first);
        }
        return entry->second;
    }

    Bundle& m_bundle;
    BundleArt& m_art;
    std::map<std::pair<const BundleArt::SpritePictures*, std::array<int, 4>>, int> m_animations;
};

/// Notes flat sprites as they are gathered, and gives them their frames once the pictures are packed.
class FlatCollector {
public:
    explicit FlatCollector(FlatSprites& sprites)
        : m_sprites(sprites)
    {
    }

    void add(const Sprite& sprite)
    {
        const Point within = sprite.at - m_sprites.originOf(sprite.thing.cell);
        const Key key{sprite.picture, sprite.tile.bits, sprite.thing.layerId, sprite.thing.propId, within.x, within.y};
        auto& [recentKey, kind] =
            m_recent[(sprite.tile.bits + static_cast<unsigned>(within.x + 2 * within.y)) * 0x9E3779B1U >> 24];
        if (recentKey != key) {
            const auto [entry, isNew] = m_numbers.try_emplace(key, static_cast<int>(m_firsts.size()));
            if (isNew)
                m_firsts.push_back(sprite);
            recentKey = key;
            kind = entry->second;
        }
        m_sprites.entries.push_back({sprite.thing.cell, kind});
    }

    void enlist(BundleArt& art, bool evenSizes) const
    {
        for (const Sprite& sprite : m_firsts)
            art.picturesOf(sprite, evenSizes);
    }

    void place(BundleArt& art, SpritePlacer& placer, bool evenSizes)
    {
        // A picture that is larger than a page becomes several kinds.
        std::vector<int> starts{0};
        for (const Sprite& sprite : m_firsts) {
            const BundleArt::SpritePictures& pictures = art.picturesOf(sprite, evenSizes);
            placer.add(m_sprites.kinds, sprite, pictures,
                       Rect::at(sprite.at + pictures.corner, pictures.frames.front()->size()), {});
            for (BundleSprite& kind : std::span(m_sprites.kinds).subspan(starts.back()))
                kind.at -= m_sprites.originOf(sprite.thing.cell);
            starts.push_back(static_cast<int>(m_sprites.kinds.size()));
        }
        if (m_sprites.kinds.size() == m_firsts.size())
            return;
        for (auto whole = std::exchange(m_sprites.entries, {}); !whole.empty(); whole.pop_front()) {
            for (int kind = starts[whole.front().kind]; kind < starts[whole.front().kind + 1]; ++kind)
                m_sprites.entries.push_back({whole.front().cell, kind});
        }
    }

private:
    using Key = std::tuple<const Picture*, std::uint32_t, int, int, int, int>;

    FlatSprites& m_sprites;
    std::map<Key, int> m_numbers;
    std::array<std::pair<Key, int>, 256> m_recent{};
    std::vector<Sprite> m_firsts; ///< Of each kind.
};

/// A piece of an animated sprite, opened on each side where no other piece lies: later frames may reach further.
Rect openedPart(const Rect& part, const std::vector<Rect>& all)
{
    Rect opened = Rect::everything().grown(-coordinateLimit / 4);
    for (const Rect& other : all) {
        if (other.right <= part.left)
            opened.left = part.left;
        else if (other.left >= part.right)
            opened.right = part.right;
        else if (other.bottom <= part.top)
            opened.top = part.top;
        else if (other.top >= part.bottom)
            opened.bottom = part.bottom;
    }
    return opened;
}

struct CutFrame {
    BundleCharacter::Frame* frame;
    const Picture* picture;
};

/// Trims the frames that the clips use, and hands them to `art`.
void cutFrames(BundleCharacter& cut, const ArtLibrary& library, BundleArt& art, std::vector<CutFrame>& pending)
{
    const Character& character = cut.character;
    CharacterArt frames(character, library);
    for (const Clip& clip : character.clips) {
        for (int direction = 0; direction < character.directions; ++direction) {
            for (int index = clip.first; index < clip.first + clip.count; ++index) {
                const auto [entry, isNew] = cut.frames.try_emplace({direction, index});
                if (!isNew)
                    continue;
                const Look& look = frames.look(direction, index);
                entry->second.offset = look.corner;
                pending.push_back({&entry->second, art.add(look.picture ? *look.picture : Picture({1, 1}))});
            }
        }
    }
}

/// Only the characters that somebody plays are taken.
void castBundle(Bundle& bundle, const BundleOptions& options)
{
    const auto indexOf = [&](Character character) {
        if (character.clips.empty())
            character.clips.push_back({"idle"});
        const auto index =
            std::ranges::find(bundle.characters, character, &BundleCharacter::character) - bundle.characters.begin();
        if (index == std::ssize(bundle.characters))
            bundle.characters.push_back({character});
        return static_cast<int>(index);
    };
    const Walkways ways(bundle.scene(), bundle.solids);
    bundle.start = startOf(bundle.stage, ways);
    for (const Door& door : options.layoutOnly ? std::vector<Door>() : doorsOf(bundle.stage, ways))
        bundle.doors.emplace_back(door, arrivalAt(bundle.stage, ways, door.propId));
    for (const Stage::PlacedProp& actor : actorsOf(bundle.stage)) {
        const Prop* prop = actor.entry->prop;
        const int character = indexOf(*bundle.scene().character(prop->actor.character));
        if (prop->actor.role == ActorRole::Player && bundle.player < 0)
            bundle.player = character;
        else
            bundle.actors.push_back({prop, character, Patrol(ways, actor)});
    }
    if (bundle.player < 0 && options.withPlayer)
        bundle.player = indexOf(standInCharacter(figureScale(bundle.scene())));
}

void addPieces(Bundle& bundle, const SceneOrders& numbered, BundleArt& art, SpritePlacer& placer)
{
    const std::vector<Sprite>& sprites = numbered.cut.list.sprites;
    std::map<int, std::vector<Rect>> animatedParts;
    for (const Piece& piece : numbered.cut.pieces) {
        if (sprites[piece.sprite].animated)
            animatedParts[piece.sprite].push_back(piece.part);
    }
    for (std::size_t i = 0; i < numbered.cut.pieces.size(); ++i) {
        const Piece& piece = numbered.cut.pieces[i];
        const Sprite& sprite = sprites[piece.sprite];
        placer.add(bundle.pieces, sprite, art.picturesOf(sprite, false),
                   sprite.animated ? openedPart(piece.part, animatedParts[piece.sprite]) : piece.part,
                   {.depth = piece.depth,
                    .order = numbered.orders[i],
                    .regionId = numbered.regionIds[i],
                    .groupId = bundle.stage.groups().rootOf(sprite.thing.propId),
                    .cover = bundle.covers.coverOf(sprite.thing)});
        bundle.orders.include(numbered.orders[i]);
    }
}

} // namespace

const SpriteWarp* Bundle::warpOf(const BundleSprite& sprite) const
{
    const auto found = sprite.thing.propId != 0 ? warps.find(sprite.thing.propId) : warps.end();
    return found != warps.end() ? &found->second : nullptr;
}

Rect Bundle::boundsOf(const BundleSprite& sprite) const
{
    const SpriteWarp* warp = warpOf(sprite);
    return warp ? warp->affine.map(sprite.rect()) : sprite.rect();
}

int Bundle::drawCalls(int longestBatch) const
{
    int calls = 0;
    int page = -1;
    int batched = 0;
    const auto draw = [&](const BundleSprite& sprite) {
        if (std::exchange(page, sprite.frame.page) != sprite.frame.page || batched == longestBatch) {
            ++calls;
            batched = 0;
        }
        ++batched;
    };
    for (const FlatSprites::Entry& entry : ground.entries)
        draw(ground.kinds[entry.kind]);
    std::ranges::for_each(pieces, draw);
    for (const FlatSprites::Entry& entry : overlays.entries)
        draw(overlays.kinds[entry.kind]);
    return calls;
}

Bundle makeBundle(const Stage& stage, const BundleOptions& options, Progress* progress)
{
    const Scene& scene = stage.scene();
    PlainProps plain = scene.exporting.sharesPictures ? plainPropsOf(stage) : PlainProps();
    const Stage& drawn = plain.stage ? *plain.stage : stage;
    Bundle bundle{stage, artFrame(drawn)};
    bundle.warps = std::move(plain.warps);
    for (const auto& [id, warp] : bundle.warps)
        bundle.bounds = bundle.bounds.united(stage.prop(id).bounds());
    bundle.limits = options.limits.value_or(limitsOf(scene.depth.orderRange));
    if (!options.layoutOnly) {
        bundle.solids = standingSolids(stage, bundle.bounds);
        bundle.covers = Covers(stage, bundle.bounds);
    }
    castBundle(bundle, options);

    FlatCollector ground(bundle.ground);
    FlatCollector overlays(bundle.overlays);
    const auto takeFlat = [&](const Sprite& sprite, LayerRole role) {
        (role == LayerRole::Ground ? ground : overlays).add(sprite);
    };
    Pieces cut = cutPieces(drawn, bundle.bounds, {.takeFlat = takeFlat}, progress);
    for (const Sprite& sprite : options.tilesApart ? takeFlatTiles(cut, drawn) : std::vector<Sprite>())
        ground.add(sprite);
    const SceneOrders numbered = numberedPieces(scene, std::move(cut), bundle.limits);
    bundle.walker = numbered.cut.walker;
    bundle.ranked = numbered.ranked;
    report(progress, 0.3);

    // Pieces and characters interleave, so they have first claim on sharing a page.
    BundleArt art(drawn);
    for (const Piece& piece : numbered.cut.pieces)
        art.picturesOf(numbered.cut.list.sprites[piece.sprite], false);
    std::vector<CutFrame> pending;
    for (BundleCharacter& character : bundle.characters)
        cutFrames(character, *stage.art(), art, pending);
    if (options.tilesApart)
        art.beginPage();
    ground.enlist(art, options.evenSizes);
    overlays.enlist(art, options.evenSizes);
    const Atlas& atlas = art.pack();
    bundle.pages = options.layoutOnly ? std::vector<Picture>(atlas.pageCount()) : atlas.drawPages();
    report(progress, 0.5);

    SpritePlacer placer(bundle, art);
    addPieces(bundle, numbered, art, placer);
    ground.place(art, placer, options.evenSizes);
    overlays.place(art, placer, options.evenSizes);
    for (const auto& [frame, picture] : pending)
        frame->frame = art.framesOf(picture, picture->rect()).front().first;
    return bundle;
}

} // namespace terrace
