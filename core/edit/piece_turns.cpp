#include "edit/piece_turns.h"

#include "art/name_words.h"
#include "edit/likeness.h"
#include "edit/parts.h"
#include "edit/solids.h"

#include <array>
#include <set>
#include <utility>

namespace terrace {
namespace {

using TurnWords = std::array<std::string_view, 4>;

constexpr auto turnWords = std::to_array<TurnWords>({{"n", "e", "s", "w"},
                                                     {"ne", "se", "sw", "nw"},
                                                     {"north", "east", "south", "west"},
                                                     {"northeast", "southeast", "southwest", "northwest"},
                                                     {"front", "right", "back", "left"},
                                                     {"up", "right", "down", "left"},
                                                     {"0", "90", "180", "270"},
                                                     {"45", "135", "225", "315"},
                                                     {"0", "1", "2", "3"},
                                                     {"1", "2", "3", "4"},
                                                     {"a", "b", "c", "d"},
                                                     {"x", "y", "x", "y"}});

/// Numbers lose their leading zeros, and "north east" is one word.
std::vector<std::string> wordsOfPiece(const Tile& tile)
{
    std::vector<std::string> words;
    for (std::string word : wordsOfName(tile.name())) {
        word.erase(0, isNumberWord(word) ? std::min(word.find_first_not_of('0'), word.size() - 1) : 0);
        if (!words.empty() && (words.back() == "north" || words.back() == "south")
            && (word == "east" || word == "west"))
            words.back() += word;
        else
            words.push_back(word);
    }
    return words;
}

std::string_view folderOfPiece(const Tile& tile)
{
    return std::string_view(tile.image.path).substr(0, tile.image.path.rfind('/'));
}

/// The tiles of the same folder that have another word in one place of the name, by that word.
std::map<std::string, int> namesakes(const Tileset& tileset, const Tile& tile, std::size_t place)
{
    const std::vector<std::string> words = wordsOfPiece(tile);
    std::map<std::string, int> found;
    for (const auto& [id, other] : tileset.tiles) {
        std::vector<std::string> others = wordsOfPiece(other);
        if (others.size() != words.size() || folderOfPiece(other) != folderOfPiece(tile))
            continue;
        if (const std::string word = std::exchange(others[place], words[place]);
            others == words && word != words[place])
            found.emplace(word, id);
    }
    return found;
}

/// The parts turned one way, where they suit a picture best.
struct TurnTrial {
    SolidParts parts;
    double likeness = 0;
};

SolidParts shiftedParts(SolidParts parts, Vec2 pixels, const Projection& projection)
{
    for (SolidPart& part : parts)
        part.corner += projection.pixelToGround(pixels) - projection.pixelToGround({0, 0});
    return parts;
}

/// Turns parts about the middle of a cell. A kit's walls may begin under the top of its floors, which lowers the point
/// that they turn about, so the points below the middle are tried too.
TurnTrial turnedInCell(const SolidParts& parts, int quarters, Vec2 centre, const Likeness& likeness,
                       const Projection& projection)
{
    const auto sunkBy = [&](double pixels) {
        SolidParts turned = turnedParts(parts, quarters, projection.pixelToGround(centre + Vec2(0, pixels)));
        const double fit = likeness.of(turned);
        return TurnTrial{std::move(turned), fit};
    };
    constexpr double leastGain = 0.004;
    const double deepest = projection.step().y / 2;
    TurnTrial best = sunkBy(0);
    double sunk = 0;
    for (double stride = std::round(deepest / 2); stride >= 1; stride = std::floor(stride / 2)) {
        for (const double pixels : {sunk - stride, sunk + stride}) {
            if (const TurnTrial trial = sunkBy(pixels); pixels >= 0 && trial.likeness > best.likeness + leastGain) {
                best = trial;
                sunk = pixels;
            }
        }
    }
    return best;
}

/// Art that was cut to its own size says nothing of its cell, so parts are also tried where its silhouette is.
TurnTrial placedTurn(const TurnTrial& inCell, const Likeness& likeness, bool inPlace, const Projection& projection)
{
    const Rect outline = outlineOf(inCell.parts, projection);
    const Vec2 gap(likeness.bounds().centre().x - outline.centre().x, likeness.bounds().bottom - outline.bottom);
    const SolidParts moved = shiftedParts(inCell.parts, gap, projection);
    const TurnTrial aligned{moved, likeness.of(moved) - (inPlace ? 0.12 : 0.005)};
    return aligned.likeness > inCell.likeness ? aligned : inCell;
}

/// One turn for each picture. Where silhouettes can't tell, each gets a turn of its own, and none the original's.
std::vector<int> likeliestTurns(const std::vector<std::array<TurnTrial, 4>>& trials)
{
    constexpr double repeatCost = 0.03;
    std::vector<int> best;
    double bestScore = 0;
    for (int choice = 0; choice < 1 << 2 * trials.size(); ++choice) {
        std::vector<int> turns;
        std::set<int> taken{0};
        double score = 0;
        for (std::size_t piece = 0; piece < trials.size(); ++piece) {
            turns.push_back(choice >> 2 * piece & 3);
            score += trials[piece].at(turns.back()).likeness - (taken.insert(turns.back()).second ? 0 : repeatCost);
        }
        if (choice == 0 || score > bestScore) {
            best = turns;
            bestScore = score;
        }
    }
    return best;
}

} // namespace

std::vector<int> otherTurnsOf(const Tileset& tileset, int tileId)
{
    const Tile& tile = tileset.tile(tileId);
    const std::vector<std::string> words = wordsOfPiece(tile);
    for (std::size_t place = words.size(); place-- > 0;) {
        const std::map<std::string, int> others = namesakes(tileset, tile, place);
        // A longer run of numbers counts variants or frames.
        if (isNumberWord(words[place]) && (others.contains("5") || (others.contains("4") && others.contains("0"))))
            continue;
        std::vector<int> most;
        for (const TurnWords& family : turnWords) {
            const auto isMember = [&](std::string_view word) { return std::ranges::count(family, word) > 0; };
            std::vector<int> ids;
            for (const auto& [word, id] : others) {
                if (isMember(word) && isMember(words[place]))
                    ids.push_back(id);
            }
            most = ids.size() > most.size() ? ids : most;
        }
        if (!most.empty())
            return most;
    }
    return {};
}

std::vector<TurnedPiece> partsForOtherTurns(const Scene& scene, const Looks& looks, TileRef tile)
{
    const Tileset* tileset = scene.tileset(tile.tilesetId());
    const std::vector<int> ids = tileset ? otherTurnsOf(*tileset, tile.tileId()) : std::vector<int>();
    if (ids.empty())
        return {};
    const Projection projection(scene.grid);
    const SolidParts parts = partsOf(scene, looks, {tile});
    const Vec2 centre = cellCentreIn(*tileset, tile.tileId(), scene.grid);
    std::vector<std::array<TurnTrial, 4>> trials;
    for (const int id : ids) {
        const Likeness likeness(*looks.frame(TileRef::of(tileset->id, id)), projection);
        const Vec2 ownCentre = cellCentreIn(*tileset, id, scene.grid);
        const SolidParts unturned = shiftedParts(parts, ownCentre - centre, projection);
        std::array<TurnTrial, 4>& turns = trials.emplace_back();
        for (int quarters = 0; quarters < 4; ++quarters) {
            turns.at(quarters) = placedTurn(turnedInCell(unturned, quarters, ownCentre, likeness, projection), likeness,
                                            tileset->tile(id).isDrawnInPlace(), projection);
        }
    }
    const double leastLikeness = Likeness(*looks.frame(tile), projection).of(parts) / 2;
    const std::vector<int> turns = likeliestTurns(trials);
    std::vector<TurnedPiece> pieces;
    for (std::size_t piece = 0; piece < ids.size(); ++piece) {
        if (const TurnTrial& trial = trials[piece].at(turns[piece]); trial.likeness > leastLikeness)
            pieces.push_back({TileRef::of(tileset->id, ids[piece]), trial.parts});
    }
    return pieces;
}

} // namespace terrace
