#include "model/character.h"

namespace terrace {

Clip Character::clip(std::string_view clipName) const
{
    const auto found = std::ranges::find(clips, clipName, &Clip::name);
    return found != clips.end() ? *found : clips.empty() ? Clip() : clips.front();
}

int Character::nearestDirection(double degrees) const
{
    return floorMod(roundToInt((degrees - firstDirection) * directions / 360), directions);
}

Rect Character::frameOf(int direction, int frame) const
{
    const auto place = std::div(direction * framesInDirection + frame, std::max(1, sheet.size.x / frameSize.x));
    return Rect::at(Point(place.rem, place.quot) * frameSize, frameSize);
}

Character presetCharacter()
{
    return {.clips = {{"idle", 0, 4, 0.2, 0.5, 1.5},
                      {"walk", 4, 8, 0.15},
                      {"attack", 12, 8, 0.11, 0, 2},
                      {"die", 20, 8, 0.2, 6, 12},
                      {"shoot", 28, 4, 0.1}}};
}

std::vector<Character> builtInCharacters(double scale)
{
    std::vector<Character> characters;
    for (const std::string name : {"hero", "villager_a", "villager_b", "villager_c"}) {
        Character& character = characters.emplace_back(presetCharacter());
        character.name = name;
        character.sheet = {":/samples/art/" + name + ".png", {2048, 512}};
        character.frameSize = {64, 64};
        character.pivot = {32, 54};
        character.scale = scale;
    }
    return characters;
}

Character standInCharacter(double scale)
{
    Character hero = builtInCharacters(scale).front();
    hero.clips.resize(2);
    return hero;
}

} // namespace terrace
