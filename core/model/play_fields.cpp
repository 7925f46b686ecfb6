#include "model/fields.h"

namespace terrace {

const Fields<WalkSettings>& walkFields()
{
    static const Fields<WalkSettings> fields{
        field({.key = "speed",
               .label = translatable("Fields", "Player speed"),
               .help = translatable("Fields", "How fast the player walks."),
               .range = {0.1, 100, 0.1},
               .unit = Unit::CellsPerSecond,
               .property = "terrace.walkSpeed"},
              &WalkSettings::speed),
        field({.key = "stepHeight",
               .label = translatable("Fields", "Step height"),
               .help = translatable("Fields", "The most that one step goes up or down."),
               .range = {0, 4096},
               .unit = Unit::Pixels,
               .property = "terrace.stepHeight"},
              &WalkSettings::stepHeight),
    };
    return fields;
}

const Fields<SightSettings>& sightFields()
{
    static const Fields<SightSettings> fields{
        field({.key = "radius",
               .label = translatable("Fields", "Sight radius"),
               .help = translatable("Fields", "How far the viewer sees."),
               .range = {0, 64},
               .unit = Unit::Cells,
               .property = "terrace.sightRadius"},
              &SightSettings::radius),
        field({.key = "eyeHeight",
               .label = translatable("Fields", "Eye height"),
               .help = translatable("Fields", "How far the eye is above the ground, at both ends of a line of sight."),
               .range = {0, 400, 4},
               .unit = Unit::Pixels,
               .property = "terrace.eyeHeight"},
              &SightSettings::eyeHeight),
        field({.key = "viewer",
               .label = translatable("Fields", "Viewer"),
               .help = translatable(
                   "Fields", "Whose sight clears the fog. The party is the player and the actors with that role."),
               .choices = {{"player", translatable("Fields", "Player")},
                           {"party", translatable("Fields", "Party")},
                           {"mouse", translatable("Fields", "Mouse")}},
               .property = "terrace.viewer"},
              &SightSettings::viewer),
        field({.key = "solidsBlock",
               .label = translatable("Fields", "Solids block"),
               .help = translatable("Fields", "Walls and other solids block sight, as painted obstacles do."),
               .property = "terrace.solidsBlockSight"},
              &SightSettings::solidsBlock),
        field({.key = "fog",
               .label = translatable("Fields", "Fog"),
               .help = translatable("Fields", "While playing, fog covers what is out of sight."),
               .property = "terrace.fog"},
              &SightSettings::fog),
        field({.key = "fogDensity",
               .label = translatable("Fields", "Fog density"),
               .help = translatable("Fields", "Over cells that were never seen. Remembered cells get half of it."),
               .range = {0, 1, 0.01},
               .property = "terrace.fogDensity"},
              &SightSettings::fogDensity),
        field({.key = "fogColour",
               .label = translatable("Fields", "Fog colour"),
               .help = translatable("Fields", "The colour of the unknown."),
               .property = "terrace.fogColour"},
              &SightSettings::fogColour),
    };
    return fields;
}

const Fields<StreamSettings>& streamFields()
{
    static const Fields<StreamSettings> fields{
        field({.key = "seed",
               .label = translatable("Fields", "Seed"),
               .help = translatable("Fields", "The same seed gives the same map."),
               .range = {0, 1e9},
               .property = "terrace.worldSeed"},
              &StreamSettings::seed),
        field({.key = "ring",
               .label = translatable("Fields", "Held ring"),
               .help = translatable("Fields", "How many chunks are kept ready around those in view."),
               .range = {1, 6},
               .property = "terrace.heldRing"},
              &StreamSettings::ring),
        field({.key = "lookAheadSpeed",
               .label = translatable("Fields", "Look-ahead speed"),
               .help = translatable("Fields", "From this speed on, the chunks ahead are made first."),
               .range = {0, 100, 0.1},
               .unit = Unit::CellsPerSecond,
               .property = "terrace.lookAheadSpeed"},
              &StreamSettings::lookAheadSpeed),
        field({.key = "fadeFrames",
               .label = translatable("Fields", "Fade frames"),
               .help = translatable("Fields", "For how many frames a chunk fades in."),
               .range = {0, 60},
               .property = "terrace.fadeFrames"},
              &StreamSettings::fadeFrames),
    };
    return fields;
}

const Fields<Character>& characterFields()
{
    static const Fields<Character> fields{
        field({.key = "name",
               .label = translatable("Fields", "Name"),
               .help = translatable("Fields", "What it is called in lists and exports.")},
              &Character::name),
        field({.key = "frameWidth",
               .label = translatable("Fields", "Frame width"),
               .help = translatable("Fields", "The width of one frame of the sheet."),
               .range = {1, 2000},
               .unit = Unit::Pixels},
              &Character::frameSize, &Point::x),
        field({.key = "frameHeight",
               .label = translatable("Fields", "Frame height"),
               .help = translatable("Fields", "The height of one frame of the sheet."),
               .range = {1, 2000},
               .unit = Unit::Pixels},
              &Character::frameSize, &Point::y),
        field({.key = "footX",
               .label = translatable("Fields", "Foot X"),
               .help = translatable("Fields", "Where in a frame the character stands."),
               .range = {-2000, 2000},
               .unit = Unit::Pixels},
              &Character::pivot, &Vec2::x),
        field({.key = "footY",
               .label = translatable("Fields", "Foot Y"),
               .help = translatable("Fields", "Where in a frame the character stands."),
               .range = {-2000, 2000},
               .unit = Unit::Pixels},
              &Character::pivot, &Vec2::y),
        field({.key = "directions",
               .label = translatable("Fields", "Directions"),
               .help = translatable(
                   "Fields", "How many ways it can face: usually 1, 4, 6 or 8. They follow each other clockwise."),
               .range = {1, 16}},
              &Character::directions),
        field({.key = "firstDirection",
               .label = translatable("Fields", "First direction"),
               .help = translatable("Fields", "Where the first frames face, clockwise from east."),
               .range = {0, 360, 15},
               .unit = Unit::Degrees},
              &Character::firstDirection),
        field({.key = "framesInDirection",
               .label = translatable("Fields", "Frames a direction"),
               .help = translatable("Fields", "How many frames lie between the starts of two directions."),
               .range = {1, 256}},
              &Character::framesInDirection),
        field({.key = "scale",
               .label = translatable("Fields", "Scale"),
               .help = translatable("Fields", "How many times larger than its pictures the character is drawn."),
               .range = {0.0625, 64, 0.25}},
              &Character::scale),
    };
    return fields;
}

const Fields<Clip>& clipFields()
{
    static const Fields<Clip> fields{
        field({.key = "name",
               .label = translatable("Fields", "Clip"),
               .help = translatable("Fields", "Walkers play the clips called walk and idle.")},
              &Clip::name),
        field({.key = "first",
               .label = translatable("Fields", "First frame"),
               .help = translatable("Fields", "Counted from 0, within a direction."),
               .range = {0, 255}},
              &Clip::first),
        field({.key = "count",
               .label = translatable("Fields", "Frames"),
               .help = translatable("Fields", "How many frames it has."),
               .range = {1, 256}},
              &Clip::count),
        field({.key = "seconds",
               .label = translatable("Fields", "Frame time"),
               .help = translatable("Fields", "How long each frame shows."),
               .range = {0.01, 60, 0.01},
               .unit = Unit::Seconds},
              &Clip::seconds),
        field({.key = "shortestPause",
               .label = translatable("Fields", "Least pause"),
               .help = translatable(
                   "Fields", "It holds its last frame for a random time before it starts again. With 0 it loops."),
               .range = {0, 600, 0.1},
               .unit = Unit::Seconds},
              &Clip::shortestPause),
        field({.key = "longestPause",
               .label = translatable("Fields", "Most pause"),
               .help = translatable(
                   "Fields", "It holds its last frame for a random time before it starts again. With 0 it loops."),
               .range = {0, 600, 0.1},
               .unit = Unit::Seconds},
              &Clip::longestPause),
    };
    return fields;
}

Fields<Prop> actorFields()
{
    return {
        field({.key = "character",
               .label = translatable("Fields", "Character"),
               .help = translatable("Fields", "Who stands on this point, or walks this path."),
               .property = "terrace.character"},
              &Prop::actor, &ActorSpec::character),
        field({.key = "clip",
               .label = translatable("Fields", "Clip"),
               .help = translatable("Fields", "What it plays. Without one it walks if it moves, and else idles."),
               .property = "terrace.clip"},
              &Prop::actor, &ActorSpec::clip),
        field({.key = "direction",
               .label = translatable("Fields", "Direction"),
               .help = translatable("Fields", "Where it looks and paces, clockwise from east."),
               .range = {0, 360, 15},
               .unit = Unit::Degrees,
               .property = "terrace.direction"},
              &Prop::actor, &ActorSpec::degrees),
        field({.key = "speed",
               .label = translatable("Fields", "Speed"),
               .help = translatable("Fields", "How fast it paces, or follows its path."),
               .range = {0, 100, 0.1},
               .unit = Unit::CellsPerSecond,
               .property = "terrace.speed"},
              &Prop::actor, &ActorSpec::speed),
        field({.key = "pace",
               .label = translatable("Fields", "Pace"),
               .help = translatable("Fields", "How far it walks before it turns back; 0 to stand."),
               .range = {0, 1000, 0.5},
               .unit = Unit::Cells,
               .property = "terrace.pace"},
              &Prop::actor, &ActorSpec::pace),
        field({.key = "actorRole",
               .label = translatable("Fields", "Role"),
               .help = translatable("Fields", "You walk the player. The party sees with the player."),
               .choices = {{"extra", translatable("Fields", "Extra")},
                           {"party", translatable("Fields", "Party")},
                           {"player", translatable("Fields", "Player")}},
               .property = "terrace.actorRole"},
              &Prop::actor, &ActorSpec::role),
    };
}

} // namespace terrace
