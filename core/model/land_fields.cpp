#include "model/fields.h"
#include "model/limits.h"

namespace terrace {

const Fields<Terrain>& terrainFields()
{
    static const Fields<Terrain> fields{
        field({.key = "cost",
               .label = translatable("Fields", "Cost"),
               .help = translatable("Fields",
                                    "What it takes to enter such a cell; plain ground takes 1. A road's cost replaces "
                                    "the cell's, and a border's is added to it."),
               .range = {0, 1000, 0.5},
               .property = "terrace.cost"},
              &Terrain::cost),
        field({.key = "blocked",
               .label = translatable("Fields", "Impassable"),
               .help = translatable(
                   "Fields",
                   "Nobody can enter such a cell, or cross such a border, except along a road that has a cost."),
               .property = "terrace.blocked"},
              &Terrain::blocked),
        field({.key = "height",
               .label = translatable("Fields", "Height"),
               .help = translatable("Fields", "How far above its ground it blocks sight."),
               .range = {0, limits::cellHeight},
               .unit = Unit::Pixels,
               .property = "terrace.height"},
              &Terrain::height),
        field({.key = "linesShores",
               .label = translatable("Fields", "On every shore"),
               .help = translatable(
                   "Fields",
                   "Its fringes also lie wherever other land meets an impassable, lower terrain, as a beach does."),
               .property = "terrace.linesShores"},
              &Terrain::linesShores),
    };
    return fields;
}

const Fields<TerrainSet>& terrainSetFields()
{
    static const Fields<TerrainSet> fields{
        field({.key = "use",
               .label = translatable("Fields", "Pictures"),
               .help = translatable("Fields", "How the pictures of this set are laid."),
               .choices = {{"tiles", translatable("Fields", "Whole tiles")},
                           {"fringes", translatable("Fields", "Fringes")},
                           {"lines", translatable("Fields", "Along edges")},
                           {"banks", translatable("Fields", "Along edges, in halves")}},
               .property = "terrace.use"},
              &TerrainSet::use),
        field({.key = "reuse",
               .label = translatable("Fields", "Fill gaps"),
               .help = translatable("Fields", "How a picture may stand in for a combination that has none."),
               .choices = {{"none", translatable("Fields", "Never")},
                           {"mirrored", translatable("Fields", "By mirroring")},
                           {"flipped", translatable("Fields", "By flipping both ways")},
                           {"turned", translatable("Fields", "By flipping and turning")}},
               .property = "terrace.reuse"},
              &TerrainSet::reuse),
    };
    return fields;
}

const Fields<Rule>& ruleFields()
{
    static const Fields<Rule> fields{
        field({.key = "name",
               .label = translatable("Fields", "Name"),
               .help = translatable("Fields", "What it is called in lists and exports.")},
              &Rule::name),
        field({.key = "enabled",
               .label = translatable("Fields", "In use"),
               .help = translatable("Fields", "A rule that is not in use puts nothing.")},
              &Rule::enabled),
        field({.key = "seed",
               .label = translatable("Fields", "Seed"),
               .help = translatable("Fields", "The same seed gives the same map."),
               .range = {0, 1e9}},
              &Rule::seed),
        field({.key = "turns",
               .label = translatable("Fields", "Turn"),
               .help = translatable("Fields", "The pattern also fits in each of its turns.")},
              &Rule::turns),
        field({.key = "mirrors",
               .label = translatable("Fields", "Mirror"),
               .help = translatable("Fields", "The pattern also fits in its mirror image.")},
              &Rule::mirrors),
        field({.key = "turnsArt",
               .label = translatable("Fields", "Pictures too"),
               .help = translatable("Fields",
                                    "The pictures turn and mirror with the pattern, where the grid allows that.")},
              &Rule::turnsArt),
        field({.key = "chance",
               .label = translatable("Fields", "Chance"),
               .help = translatable("Fields", "The share of the fitting cells that it takes, from 0 to 1."),
               .range = {0, 1, 0.05}},
              &Rule::chance),
        field({.key = "noiseSize",
               .label = translatable("Fields", "Patch size"),
               .help = translatable(
                   "Fields", "Keeps the rule to random patches of about this width. With 0 it holds everywhere."),
               .range = {0, 1000, 1},
               .unit = Unit::Cells},
              &Rule::noiseSize),
        field({.key = "noiseCover",
               .label = translatable("Fields", "Patch cover"),
               .help = translatable("Fields", "The share of the map that the patches cover, from 0 to 1."),
               .range = {0, 1, 0.05}},
              &Rule::noiseCover),
        field({.key = "spacing",
               .label = translatable("Fields", "Spacing"),
               .help = translatable("Fields", "How many cells stay free between two of its places."),
               .range = {0, limits::ruleReach},
               .unit = Unit::Cells},
              &Rule::spacing),
        field(
            {.key = "scatter",
             .label = translatable("Fields", "Scatter"),
             .help = translatable("Fields", "How far a prop may stand from the middle of its cell: 1 is at the edge."),
             .range = {0, 1, 0.05}},
            &Rule::scatter),
    };
    return fields;
}

} // namespace terrace
