#include "model/fields.h"
#include "model/limits.h"
#include "model/parts_text.h"

namespace terrace {
namespace {

constexpr Range anyPixel{-limits::pixelCoordinate, limits::pixelCoordinate};
constexpr Range withinPicture{-limits::pictureSide, limits::pictureSide};

template <typename Owner>
Field<Owner> nameField()
{
    return field({.key = "name",
                  .label = translatable("Fields", "Name"),
                  .help = translatable("Fields", "What it is called in lists and exports.")},
                 &Owner::name);
}

template <typename Owner>
Field<Owner> classField()
{
    return field({.key = "class",
                  .label = translatable("Fields", "Class"),
                  .help = translatable("Fields", "A type name for your game to read.")},
                 &Owner::className);
}

template <typename Owner>
Field<Owner> visibleField()
{
    return field({.key = "visible",
                  .label = translatable("Fields", "Visible"),
                  .help = translatable("Fields", "What is hidden is neither drawn nor exported as art.")},
                 &Owner::visible);
}

template <typename Owner>
Field<Owner> opacityField()
{
    return field({.key = "opacity",
                  .label = translatable("Fields", "Opacity"),
                  .help = translatable("Fields", "From 0, clear, to 1, solid."),
                  .range = {0, 1, 0.01}},
                 &Owner::opacity);
}

template <typename Owner>
Fields<Owner> withSolid(Fields<Owner> fields)
{
    const auto add = [&](const FieldInfo& info, auto member) { fields.push_back(field(info, &Owner::solid, member)); };
    add({.key = "footprintX",
         .label = translatable("Fields", "Footprint X"),
         .help = translatable("Fields", "The ground that it covers along x."),
         .range = {0, 1024, 0.125},
         .unit = Unit::Cells,
         .property = "footprintX"},
        &SolidSpec::footprintX);
    add({.key = "footprintY",
         .label = translatable("Fields", "Footprint Y"),
         .help = translatable("Fields", "The ground that it covers along y."),
         .range = {0, 1024, 0.125},
         .unit = Unit::Cells,
         .property = "footprintY"},
        &SolidSpec::footprintY);
    add({.key = "solidHeight",
         .label = translatable("Fields", "Solid height"),
         .help = translatable("Fields", "How tall its box is."),
         .range = {0, limits::pictureSide},
         .unit = Unit::Pixels,
         .property = "solidHeight"},
        &SolidSpec::height);
    add({.key = "pivotX",
         .label = translatable("Fields", "Pivot X"),
         .help = translatable("Fields", "The middle of the footprint, from the picture's left edge."),
         .range = withinPicture,
         .unit = Unit::Pixels,
         .property = "pivotX"},
        &SolidSpec::pivotX);
    add({.key = "pivotY",
         .label = translatable("Fields", "Pivot Y"),
         .help = translatable("Fields", "The middle of the footprint, from the picture's top edge."),
         .range = withinPicture,
         .unit = Unit::Pixels,
         .property = "pivotY"},
        &SolidSpec::pivotY);
    fields.push_back(
        {{.key = "solidParts",
          .label = translatable("Fields", "Parts"),
          .help = translatable("Fields", "The boxes and wedges that its solid is made of."),
          .property = "solidParts",
          .isWellFormed = [](const std::string& text) { return parseParts(text).has_value(); },
          .kind = FieldKind::Text,
          .optional = true},
         [](const Owner& owner) { return owner.solid.parts.empty() ? FieldValue() : partsText(owner.solid.parts); },
         [](Owner& owner, const FieldValue& value) {
             const auto* text = std::get_if<std::string>(&value);
             owner.solid.parts = text ? parseParts(*text).value_or(SolidParts()) : SolidParts();
         }});
    return fields;
}

} // namespace

const Fields<Layer>& layerFields()
{
    static const Fields<Layer> fields{
        nameField<Layer>(),
        classField<Layer>(),
        field({.key = "role",
               .label = translatable("Fields", "Role"),
               .help = translatable("Fields",
                                    "Ground is drawn first and overlays last. Sorted layers interleave by depth."),
               .choices = {{"ground", translatable("Fields", "Ground")},
                           {"sorted", translatable("Fields", "Sorted")},
                           {"overlay", translatable("Fields", "Overlay")}},
               .property = "terrace.role"},
              &Layer::role),
        visibleField<Layer>(),
        field({.key = "locked",
               .label = translatable("Fields", "Locked"),
               .help = translatable("Fields", "Tools leave a locked layer alone.")},
              &Layer::locked),
        opacityField<Layer>(),
        field({.key = "tint",
               .label = translatable("Fields", "Tint"),
               .help = translatable("Fields", "A colour that the art is multiplied by.")},
              &Layer::tint),
        field({.key = "blend",
               .label = translatable("Fields", "Blend mode"),
               .help = translatable("Fields", "How its colours mix with those behind it."),
               .choices = {{"normal", translatable("Fields", "Normal")},
                           {"add", translatable("Fields", "Add")},
                           {"multiply", translatable("Fields", "Multiply")},
                           {"screen", translatable("Fields", "Screen")},
                           {"overlay", translatable("Fields", "Overlay blend")},
                           {"darken", translatable("Fields", "Darken")},
                           {"lighten", translatable("Fields", "Lighten")},
                           {"color-dodge", translatable("Fields", "Colour dodge")},
                           {"color-burn", translatable("Fields", "Colour burn")},
                           {"hard-light", translatable("Fields", "Hard light")},
                           {"soft-light", translatable("Fields", "Soft light")},
                           {"difference", translatable("Fields", "Difference")},
                           {"exclusion", translatable("Fields", "Exclusion")}}},
              &Layer::blend),
        field({.key = "offsetX",
               .label = translatable("Fields", "Offset X"),
               .help = translatable("Fields", "Moves the layer to the right."),
               .range = anyPixel,
               .unit = Unit::Pixels},
              &Layer::offset, &Vec2::x),
        field({.key = "offsetY",
               .label = translatable("Fields", "Offset Y"),
               .help = translatable("Fields", "Moves the layer down. A layer moved straight up counts as raised."),
               .range = anyPixel,
               .unit = Unit::Pixels},
              &Layer::offset, &Vec2::y),
        field({.key = "parallaxX",
               .label = translatable("Fields", "Parallax X"),
               .help = translatable("Fields", "How fast your game scrolls it sideways; 1 is with the map."),
               .range = {-1e4, 1e4, 0.05}},
              &Layer::parallax, &Vec2::x),
        field({.key = "parallaxY",
               .label = translatable("Fields", "Parallax Y"),
               .help = translatable("Fields", "How fast your game scrolls it up and down; 1 is with the map."),
               .range = {-1e4, 1e4, 0.05}},
              &Layer::parallax, &Vec2::y),
        field({.key = "floor",
               .label = translatable("Fields", "Floor"),
               .help =
                   translatable("Fields", "The storey that it belongs to. Its weight is this times the floor weight."),
               .range = {-1000, 1000},
               .property = "terrace.floor"},
              &Layer::floor),
        field({.key = "weight",
               .label = translatable("Fields", "Weight"),
               .help = translatable("Fields", "Depth added to all that it holds, in place of its floor's."),
               .property = "terrace.weight"},
              &Layer::weight),
        field({.key = "blocksWalkers",
               .label = translatable("Fields", "Blocks walkers"),
               .help = translatable("Fields", "Characters keep out of its painted cells, even while it is hidden."),
               .property = "terrace.blocksWalkers"},
              &Layer::blocksWalkers),
        field({.key = "keepsPicture",
               .label = translatable("Fields", "Painted order"),
               .help = translatable("Fields",
                                    "The exact order keeps this layer's picture as Tiled draws it, unless solids that "
                                    "you have set say otherwise."),
               .property = "terrace.keepsPicture"},
              &Layer::keepsPicture),
        field({.key = "thickness",
               .label = translatable("Fields", "Thickness"),
               .help = translatable(
                   "Fields",
                   "How far the top of this ground is drawn above its cells. Characters and things stand there."),
               .range = {0, limits::cellHeight},
               .unit = Unit::Pixels,
               .property = "terrace.thickness"},
              &Layer::thickness),
        field({.key = "keepsPropOrder",
               .label = translatable("Fields", "List order"),
               .help =
                   translatable("Fields", "Unsorted props are drawn in the order of the list, not from the top down.")},
              &Layer::keepsPropOrder),
        field({.key = "repeatX",
               .label = translatable("Fields", "Repeat across"),
               .help = translatable("Fields", "Repeats the picture from left to right.")},
              &Layer::repeatX),
        field({.key = "repeatY",
               .label = translatable("Fields", "Repeat down"),
               .help = translatable("Fields", "Repeats the picture from top to bottom.")},
              &Layer::repeatY),
    };
    return fields;
}

const Fields<Tileset>& tilesetFields()
{
    static const Fields<Tileset> fields{
        nameField<Tileset>(),
        classField<Tileset>(),
        field({.key = "tileWidth",
               .label = translatable("Fields", "Frame width"),
               .help = translatable("Fields", "The width of one picture in the sheet."),
               .range = {0, limits::pictureSide},
               .unit = Unit::Pixels},
              &Tileset::tileWidth),
        field({.key = "tileHeight",
               .label = translatable("Fields", "Frame height"),
               .help = translatable("Fields", "The height of one picture in the sheet."),
               .range = {0, limits::pictureSide},
               .unit = Unit::Pixels},
              &Tileset::tileHeight),
        field({.key = "margin",
               .label = translatable("Fields", "Margin"),
               .help = translatable("Fields", "The border before the first frame."),
               .range = {0, limits::pictureSide},
               .unit = Unit::Pixels},
              &Tileset::margin),
        field({.key = "spacing",
               .label = translatable("Fields", "Spacing"),
               .help = translatable("Fields", "The gap between two frames."),
               .range = {0, limits::pictureSide},
               .unit = Unit::Pixels},
              &Tileset::spacing),
        field({.key = "placement",
               .label = translatable("Fields", "Stands on"),
               .help = translatable(
                   "Fields",
                   "Whether a tile's pivot goes on the middle of its cell, or its corner on the cell's, as in Tiled."),
               .choices = {{"corner", translatable("Fields", "Its corner")},
                           {"pivot", translatable("Fields", "Its pivot")}},
               .property = "terrace.placement"},
              &Tileset::placement),
        field({.key = "offsetX",
               .label = translatable("Fields", "Offset X"),
               .help = translatable("Fields", "Moves props, and tiles that stand on their corner, to the right."),
               .range = withinPicture,
               .unit = Unit::Pixels},
              &Tileset::offset, &Point::x),
        field({.key = "offsetY",
               .label = translatable("Fields", "Offset Y"),
               .help = translatable("Fields", "Moves props, and tiles that stand on their corner, down."),
               .range = withinPicture,
               .unit = Unit::Pixels},
              &Tileset::offset, &Point::y),
        field({.key = "alignment",
               .label = translatable("Fields", "Props hang by"),
               .help = translatable("Fields", "The point of the picture that a prop's position names."),
               .choices = {{"unspecified", translatable("Fields", "Default")},
                           {"topleft", translatable("Fields", "Top left")},
                           {"top", translatable("Fields", "Top")},
                           {"topright", translatable("Fields", "Top right")},
                           {"left", translatable("Fields", "Left")},
                           {"center", translatable("Fields", "Centre")},
                           {"right", translatable("Fields", "Right")},
                           {"bottomleft", translatable("Fields", "Bottom left")},
                           {"bottom", translatable("Fields", "Bottom")},
                           {"bottomright", translatable("Fields", "Bottom right")}}},
              &Tileset::alignment),
        field({.key = "fitsCell",
               .label = translatable("Fields", "Scale to cell"),
               .help = translatable("Fields", "Draws each tile at the size of a cell.")},
              &Tileset::fitsCell),
        field({.key = "keepsAspect",
               .label = translatable("Fields", "Keep proportions"),
               .help = translatable("Fields", "Scaled art is fitted, not stretched.")},
              &Tileset::keepsAspect),
        field({.key = "isometricShapes",
               .label = translatable("Fields", "Isometric shapes"),
               .help = translatable(
                   "Fields", "Collision shapes lie on the ground of an isometric cell, so a square is a diamond.")},
              &Tileset::isometricShapes),
        field({.key = "shapeCellWidth",
               .label = translatable("Fields", "Shape cell width"),
               .help = translatable("Fields", "The width of the cell that isometric shapes lie in; 0 for the frame's."),
               .range = {0, limits::pictureSide},
               .unit = Unit::Pixels},
              &Tileset::shapeCell, &Point::x),
        field(
            {.key = "shapeCellHeight",
             .label = translatable("Fields", "Shape cell height"),
             .help = translatable("Fields", "The height of the cell that isometric shapes lie in; 0 for the frame's."),
             .range = {0, limits::pictureSide},
             .unit = Unit::Pixels},
            &Tileset::shapeCell, &Point::y),
    };
    return fields;
}

const Fields<Tile>& tileFields()
{
    static const Fields<Tile> fields = withSolid<Tile>({
        classField<Tile>(),
        field({.key = "probability",
               .label = translatable("Fields", "Frequency"),
               .help = translatable("Fields", "How often random painting picks it, against the others."),
               .range = {0, 1e9, 0.05}},
              &Tile::probability),
        field({.key = "walkable",
               .label = translatable("Fields", "Walkable top"),
               .help = translatable("Fields", "Characters can stand on it, as on a bridge or a step."),
               .property = "walkable"},
              &Tile::walkable),
        field({.key = "blocked",
               .label = translatable("Fields", "Blocks walking"),
               .help = translatable("Fields", "Characters can't enter a cell that holds it."),
               .property = "blocked"},
              &Tile::blocked),
        field({.key = "groundHeight",
               .label = translatable("Fields", "Ground height"),
               .help = translatable("Fields", "How high a viewer stands on it."),
               .range = {-1e6, 1e6},
               .unit = Unit::Pixels,
               .property = "groundHeight"},
              &Tile::groundHeight),
        field({.key = "obstacleHeight",
               .label = translatable("Fields", "Obstacle height"),
               .help = translatable("Fields", "How far above its ground it blocks sight."),
               .range = {0, 1e6},
               .unit = Unit::Pixels,
               .property = "obstacleHeight"},
              &Tile::obstacleHeight),
        field({.key = "cellCentreX",
               .label = translatable("Fields", "Cell centre X"),
               .help = translatable(
                   "Fields", "The pixel of the picture that goes on the middle of its cell. Unset, the pivot does."),
               .range = withinPicture,
               .unit = Unit::Pixels,
               .property = "terrace.cellCentreX"},
              &Tile::cellCentreX),
        field({.key = "cellCentreY",
               .label = translatable("Fields", "Cell centre Y"),
               .help = translatable(
                   "Fields", "The pixel of the picture that goes on the middle of its cell. Unset, the pivot does."),
               .range = withinPicture,
               .unit = Unit::Pixels,
               .property = "terrace.cellCentreY"},
              &Tile::cellCentreY),
        field({.key = "canvasWidth",
               .label = translatable("Fields", "Canvas width"),
               .help = translatable("Fields", "The canvas that a packer trimmed the picture from."),
               .range = {0, limits::pictureSide},
               .unit = Unit::Pixels,
               .property = "terrace.canvasWidth"},
              &Tile::canvasSize, &Point::x),
        field({.key = "canvasHeight",
               .label = translatable("Fields", "Canvas height"),
               .help = translatable("Fields", "The canvas that a packer trimmed the picture from."),
               .range = {0, limits::pictureSide},
               .unit = Unit::Pixels,
               .property = "terrace.canvasHeight"},
              &Tile::canvasSize, &Point::y),
        field({.key = "canvasX",
               .label = translatable("Fields", "X on the canvas"),
               .help = translatable("Fields", "The canvas that a packer trimmed the picture from."),
               .range = withinPicture,
               .unit = Unit::Pixels,
               .property = "terrace.canvasX"},
              &Tile::canvasCorner, &Point::x),
        field({.key = "canvasY",
               .label = translatable("Fields", "Y on the canvas"),
               .help = translatable("Fields", "The canvas that a packer trimmed the picture from."),
               .range = withinPicture,
               .unit = Unit::Pixels,
               .property = "terrace.canvasY"},
              &Tile::canvasCorner, &Point::y),
    });
    return fields;
}

const Fields<Prop>& propFields()
{
    static const Fields<Prop> fields = withSolid<Prop>({
        nameField<Prop>(),
        classField<Prop>(),
        field({.key = "shape",
               .label = translatable("Fields", "Shape"),
               .help = translatable("Fields", "What kind of thing it is."),
               .choices = {{"tile", translatable("Fields", "Sprite")},
                           {"rectangle", translatable("Fields", "Rectangle")},
                           {"ellipse", translatable("Fields", "Ellipse")},
                           {"capsule", translatable("Fields", "Capsule")},
                           {"point", translatable("Fields", "Point")},
                           {"polygon", translatable("Fields", "Polygon")},
                           {"path", translatable("Fields", "Path")},
                           {"text", translatable("Fields", "Text")}}},
              &Prop::shape),
        field({.key = "x",
               .label = translatable("Fields", "X"),
               .help = translatable("Fields",
                                    "Where it stands. On isometric maps x runs down-right, one tile height to a cell."),
               .range = anyPixel,
               .unit = Unit::Pixels},
              &Prop::position, &Vec2::x),
        field({.key = "y",
               .label = translatable("Fields", "Y"),
               .help = translatable("Fields",
                                    "Where it stands. On isometric maps y runs down-left, one tile height to a cell."),
               .range = anyPixel,
               .unit = Unit::Pixels},
              &Prop::position, &Vec2::y),
        field({.key = "width",
               .label = translatable("Fields", "Width"),
               .help = translatable("Fields", "Its width before it is turned."),
               .range = anyPixel,
               .unit = Unit::Pixels},
              &Prop::size, &Vec2::x),
        field({.key = "height",
               .label = translatable("Fields", "Height"),
               .help = translatable("Fields", "Its height before it is turned."),
               .range = anyPixel,
               .unit = Unit::Pixels},
              &Prop::size, &Vec2::y),
        field({.key = "rotation",
               .label = translatable("Fields", "Rotation"),
               .help = translatable("Fields", "Clockwise, about its position."),
               .range = {-1e6, 1e6},
               .unit = Unit::Degrees},
              &Prop::rotation),
        opacityField<Prop>(),
        visibleField<Prop>(),
        field({.key = "text",
               .label = translatable("Fields", "Text"),
               .help = translatable("Fields", "The words of a label.")},
              &Prop::text),
        field({.key = "elevation",
               .label = translatable("Fields", "Elevation"),
               .help = translatable("Fields", "Lifts it off the ground without moving where it stands."),
               .range = {-1e6, 1e6},
               .unit = Unit::Pixels,
               .property = "elevation"},
              &Prop::elevation),
        field({.key = "depthOffset",
               .label = translatable("Fields", "Depth offset"),
               .help = translatable("Fields", "Added to its depth: the last resort when the order is wrong."),
               .range = {-1e9, 1e9, 0.1},
               .property = "depthOffset"},
              &Prop::depthOffset),
        field({.key = "sortsBySolid",
               .label = translatable("Fields", "Sort by solid"),
               .help =
                   translatable("Fields", "Its solid decides what it hides, though its layer keeps the painted order."),
               .property = "terrace.sortsBySolid"},
              &Prop::sortsBySolid),
        field({.key = "typePicture",
               .label = translatable("Fields", "Picture of its type"),
               .help = translatable("Fields", "It shows the picture of its type, and changes with that."),
               .property = "terrace.typePicture"},
              &Prop::looksLikeType),
        field({.key = "group",
               .label = translatable("Fields", "Group"),
               .help = translatable("Fields", "The sorting group that holds it."),
               .range = {0, 1e9},
               .property = "terrace.group"},
              &Prop::groupId),
    });
    static const Fields<Prop> withActor = [] {
        Fields<Prop> all = fields;
        std::ranges::copy(actorFields(), std::back_inserter(all));
        return all;
    }();
    return withActor;
}

} // namespace terrace
