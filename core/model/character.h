#pragma once

#include "model/tileset.h"

#include <string>
#include <vector>

namespace terrace {

/// A run of frames that is the same for each direction.
struct Clip {
    std::string name{};
    int first = 0; ///< Within a direction's frames.
    int count = 1;
    double seconds = 0.15; ///< For each frame.
    /// It holds its last frame for a random time between these, in seconds, before it starts again. With 0 it loops.
    double shortestPause = 0;
    double longestPause = 0;

    bool operator==(const Clip&) const = default;
};

/// A figure, in a sprite sheet or in loose pictures. Its frames are counted along the rows, all of one direction
/// before the next.
struct Character {
    std::string name{}; ///< Actors refer to it by this.
    ImageRef sheet{};
    std::vector<ImageRef> frames{}; ///< Instead of a sheet. Smaller ones rest on the middle of a frame's bottom edge.
    Point frameSize{128, 128};
    Vec2 pivot{64, 96}; ///< The pixel of a frame that is the foot.
    int directions = 8; ///< 1, 4, 6 or 8, evenly spread and clockwise.
    double firstDirection = 180; ///< Degrees clockwise from east.
    int framesInDirection = 32;
    std::vector<Clip> clips{};
    double scale = 1; ///< Of the art, about the foot.

    bool operator==(const Character&) const = default;

    /// The clip of that name, or else the first; a still of frame 0 if there is none.
    Clip clip(std::string_view clipName) const;
    double degreesOf(int direction) const { return std::fmod(firstDirection + 360.0 * direction / directions, 360); }
    int nearestDirection(double degrees) const;
    /// Where a frame lies in the sheet.
    Rect frameOf(int direction, int frame) const;
};

/// A common layout: 32 frames of 128 x 128 for each of W, NW, N, NE, E, SE, S and SW, with the clips idle, walk,
/// attack, die and shoot.
Character presetCharacter();
/// The built-in figure that walks where a scene names no player.
Character standInCharacter(double scale = 1);
/// The built-in figures: "hero", "villager_a", "villager_b" and "villager_c".
std::vector<Character> builtInCharacters(double scale = 1);

} // namespace terrace
