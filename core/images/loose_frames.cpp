#include "images/loose_frames.h"

#include "art/figure_guess.h"
#include "art/name_words.h"
#include "edit/tilesets.h"
#include "formats/file_error.h"
#include "model/fields.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QStringList>

#include <glm/common.hpp>
#include <glm/trigonometric.hpp>

#include <map>
#include <set>
#include <utility>

namespace terrace {
namespace {

using NameWords = std::vector<std::string>;

bool isGait(const std::string& word)
{
    return word == "walk" || word == "walking" || word == "run" || word == "running" || word == "move";
}

bool isRest(const std::string& word)
{
    return word == "idle" || word == "stand" || word == "standing" || word == "stance";
}

/// The way that a word faces on screen.
std::optional<Point> bearingOf(const std::string& word)
{
    static const std::map<std::string, Point> bearings{
        {"n", {0, -1}},    {"north", {0, -1}},      {"up", {0, -1}},   {"back", {0, -1}},
        {"s", {0, 1}},     {"south", {0, 1}},       {"down", {0, 1}},  {"front", {0, 1}},
        {"e", {1, 0}},     {"east", {1, 0}},        {"right", {1, 0}}, {"w", {-1, 0}},
        {"west", {-1, 0}}, {"left", {-1, 0}},       {"ne", {1, -1}},   {"northeast", {1, -1}},
        {"nw", {-1, -1}},  {"northwest", {-1, -1}}, {"se", {1, 1}},    {"southeast", {1, 1}},
        {"sw", {-1, 1}},   {"southwest", {-1, 1}}};
    const auto found = bearings.find(word);
    return found != bearings.end() ? std::optional(found->second) : std::nullopt;
}

/// Whether a word tells what a figure does or where it faces, rather than who it is.
bool isPoseWord(const std::string& word)
{
    static const std::set<std::string> deeds{"attack", "block", "cast", "crouch", "dead",  "death", "die",  "fall",
                                             "hit",    "hurt",  "jump", "pickup", "shoot", "sit",   "swing"};
    return isGait(word) || isRest(word) || deeds.contains(word) || bearingOf(word) || isNumberWord(word);
}

/// What the path of a frame says.
struct FrameName {
    QString home{}; ///< The nearest folder that is not called after a pose.
    std::string owner{}; ///< The first word of the file's name, unless that is a pose.
    NameWords clip{};
    std::optional<int> degrees{}; ///< Clockwise from east.
    int directionNumber = 0;
    std::optional<int> frame{};

    int direction() const { return degrees.value_or(directionNumber); }
};

FrameName readFrameName(const std::string& path)
{
    const QFileInfo file(QString::fromStdString(path));
    NameWords words = wordsOfName(file.completeBaseName().toStdString());
    FrameName name;
    if (!words.empty() && !isPoseWord(words.front()))
        name.owner = words.front();
    QStringList folders = file.path().split('/');
    for (; !folders.isEmpty(); folders.removeLast()) {
        const NameWords more = wordsOfName(folders.last().toStdString());
        if (more.empty() || !std::ranges::all_of(more, isPoseWord))
            break;
        words.insert(words.begin(), more.begin(), more.end());
    }
    name.home = folders.join('/');

    Point bearing(0, 0);
    for (const std::string& word : words) {
        if (!isNumberWord(word) && !bearingOf(word))
            name.clip.push_back(word);
        else if (!isNumberWord(word))
            bearing += *bearingOf(word);
        else if (&word == &words.back())
            name.frame = QString::fromStdString(word).toInt();
        else
            name.directionNumber = QString::fromStdString(word).toInt();
    }
    if (bearing != Point(0, 0))
        name.degrees = floorMod(roundToInt(glm::degrees(std::atan2(1.0 * bearing.y, 1.0 * bearing.x))), 360);
    return name;
}

/// The words of a clip, less those that name the figure. Play and the runtimes ask for "idle" and "walk".
std::string clipNameOf(const FrameName& frame, std::span<const FrameName> all)
{
    std::string name;
    for (const std::string& word : frame.clip) {
        const auto hasWord = [&](const FrameName& other) { return std::ranges::count(other.clip, word) > 0; };
        if (isPoseWord(word) || !std::ranges::all_of(all, hasWord))
            name += (name.empty() ? "" : "_") + word;
    }
    return name.empty() || isRest(name) ? "idle" : name;
}

/// By the degrees that they face, then in the order of playing.
using ClipFrames = std::map<double, std::vector<ImageRef>>;

std::map<std::string, ClipFrames> sortIntoClips(std::span<const ImageRef> pictures, std::span<const FrameName> names)
{
    std::set<int> numbers;
    std::multimap<int, std::size_t> byFrame;
    for (std::size_t i = 0; i < names.size(); ++i) {
        numbers.insert(names[i].directionNumber);
        byFrame.emplace(names[i].frame.value_or(0), i);
    }
    std::map<std::string, ClipFrames> clips;
    for (const auto& [frame, i] : byFrame) {
        const auto rank = static_cast<double>(std::distance(numbers.begin(), numbers.find(names[i].directionNumber)));
        const double degrees = names[i].degrees ? *names[i].degrees : 360 * rank / static_cast<double>(numbers.size());
        clips[clipNameOf(names[i], names)][degrees].push_back(pictures[i]);
    }
    const auto gait = std::ranges::find_if(clips, [](const auto& clip) { return isGait(clip.first); });
    if (gait != clips.end() && !clips.contains("walk")) {
        clips["walk"] = gait->second;
        clips.erase(gait);
    }
    return clips;
}

/// A character faces evenly spread ways. Art that doesn't gets eight, each with the nearest that was drawn.
void setDirections(Character& character, const std::map<std::string, ClipFrames>& clips)
{
    std::set<double> drawn;
    for (const auto& [name, frames] : clips) {
        for (const auto& [degrees, run] : frames)
            drawn.insert(degrees);
    }
    character.firstDirection = *drawn.begin();
    character.directions = static_cast<int>(drawn.size());
    const bool isEven = std::ranges::all_of(drawn, [&](double degrees) {
        return std::abs(character.degreesOf(character.nearestDirection(degrees)) - degrees) < 1;
    });
    const double most = findField(characterFields(), "directions")->range.maximum;
    character.directions = isEven ? std::min(character.directions, roundToInt(most)) : 8;
}

void layOutFrames(Character& character, const std::map<std::string, ClipFrames>& clips)
{
    character.framesInDirection = 0;
    for (const auto& [name, frames] : clips) {
        std::size_t count = 0;
        for (const auto& [degrees, run] : frames)
            count = std::max(count, run.size());
        character.clips.push_back(
            {name, character.framesInDirection, static_cast<int>(count), count > 6 ? 0.08 : 0.15});
        character.framesInDirection += static_cast<int>(count);
    }
    for (int direction = 0; direction < character.directions; ++direction) {
        const auto turnTo = [&](const auto& run) {
            return std::abs(std::remainder(run.first - character.degreesOf(direction), 360));
        };
        for (const Clip& clip : character.clips) {
            const std::vector<ImageRef>& run = std::ranges::min_element(clips.at(clip.name), {}, turnTo)->second;
            for (std::size_t i = 0; std::cmp_less(i, clip.count); ++i)
                character.frames.push_back(run[std::min(i, run.size() - 1)]);
        }
    }
    if (!clips.contains("idle"))
        character.clips.insert(character.clips.begin(), {"idle", character.clip("walk").first});
}

std::string nameOfFigure(const ImageRef& picture, const FrameName& name)
{
    // The owner, as the file spells it.
    const QString file = QFileInfo(QString::fromStdString(picture.path)).fileName();
    const QString owner = QString::fromStdString(name.owner);
    return (owner.isEmpty() ? name.home.section('/', -1)
                            : file.mid(file.indexOf(owner, 0, Qt::CaseInsensitive), owner.size()))
        .toStdString();
}

bool showAFigure(std::span<const FrameName> names)
{
    std::set<int> directions;
    bool walks = false;
    bool rests = false;
    for (const FrameName& name : names) {
        directions.insert(name.direction());
        walks = walks || std::ranges::any_of(name.clip, isGait);
        rests = rests || std::ranges::any_of(name.clip, isRest);
    }
    // Tiles are called "running_water_1" and "torch_idle_1" too, but not in several directions or with both.
    return names.size() > 4 && ((walks && rests) || ((walks || rests) && directions.size() >= 4));
}

} // namespace

Character characterOfFrames(std::span<const ImageRef> pictures, const ArtLibrary& art)
{
    std::vector<FrameName> names;
    Character character{.frameSize = {1, 1}};
    for (const ImageRef& picture : pictures) {
        names.push_back(readFrameName(picture.path));
        character.frameSize = glm::max(character.frameSize, picture.size);
    }
    character.name = nameOfFigure(pictures.front(), names.front());
    const std::map<std::string, ClipFrames> clips = sortIntoClips(pictures, names);
    setDirections(character, clips);
    layOutFrames(character, clips);

    const double mostFrames = findField(characterFields(), "framesInDirection")->range.maximum;
    const double longestSide = findField(characterFields(), "frameWidth")->range.maximum;
    if (character.framesInDirection > mostFrames
        || std::max(character.frameSize.x, character.frameSize.y) > longestSide) {
        throw FileError(names.front().home, {},
                        QCoreApplication::translate(
                            "Files", "a character has at most %1 frames for a direction, of at most %2 pixels a side")
                            .arg(mostFrames)
                            .arg(longestSide));
    }
    character.pivot = guessFoot(character, art);
    if (!names.front().degrees)
        character.firstDirection = guessFirstDirection(character, art);
    return character;
}

std::vector<Character> takeCharacters(Tileset& pictures, const ArtLibrary& art)
{
    struct Figure {
        std::vector<ImageRef> frames;
        std::vector<FrameName> names;
    };
    std::map<std::pair<QString, std::string>, Figure> figures;
    for (const auto& [id, tile] : pictures.tiles) {
        if (const FrameName name = readFrameName(tile.image.path); name.frame && tile.part.isEmpty()) {
            Figure& figure = figures[{name.home, name.owner}];
            figure.frames.push_back(tile.image);
            figure.names.push_back(name);
        }
    }
    std::vector<Character> characters;
    std::set<std::string> taken;
    for (const auto& [key, figure] : figures) {
        if (!showAFigure(figure.names))
            continue;
        try {
            characters.push_back(characterOfFrames(figure.frames, art));
        } catch (const FileError&) {
            continue; // Past a character's limits, the pictures stay tiles.
        }
        for (const ImageRef& frame : figure.frames)
            taken.insert(frame.path);
    }

    Tileset rest{.name = pictures.name, .placement = pictures.placement};
    for (const auto& [id, tile] : pictures.tiles) {
        if (!taken.contains(tile.image.path))
            addPicture(rest, tile);
    }
    pictures = std::move(rest);
    return characters;
}

} // namespace terrace
