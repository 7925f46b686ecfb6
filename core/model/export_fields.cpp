#include "model/fields.h"

namespace terrace {

const Fields<ExportSettings>& exportFields()
{
    static const Fields<ExportSettings> fields{
        field({.key = "target",
               .label = translatable("Fields", "Export for"),
               .help = translatable("Fields", "The engine or program that will read the files."),
               .property = "terrace.exportTarget"},
              &ExportSettings::target),
        field({.key = "chunks",
               .label = translatable("Fields", "In chunks"),
               .help = translatable("Fields", "A file for each 32 x 32 cells, for a game that streams its world."),
               .property = "terrace.exportChunks"},
              &ExportSettings::chunks),
        field({.key = "sharesPictures",
               .label = translatable("Fields", "Share pictures"),
               .help =
                   translatable("Fields", "The engine scales and turns props, so they need no pictures of their own."),
               .property = "terrace.exportSharesPictures"},
              &ExportSettings::sharesPictures),
        field({.key = "shadows",
               .label = translatable("Fields", "Shadows"),
               .help = translatable("Fields", "Solids cast the shadows of 2D lights."),
               .property = "terrace.exportShadows"},
              &ExportSettings::shadows),
        field({.key = "tiltShift",
               .label = translatable("Fields", "Tilt-shift"),
               .help = translatable("Fields",
                                    "Blurs the top and bottom of the page, so that the scene looks like a model."),
               .property = "terrace.exportTiltShift"},
              &ExportSettings::tiltShift),
        field({.key = "zIsY",
               .label = translatable("Fields", "Sort by z"),
               .help = translatable("Fields", "Puts the depth in z instead of in the sorting order."),
               .property = "terrace.exportZIsY"},
              &ExportSettings::zIsY),
        field({.key = "depthBuffer",
               .label = translatable("Fields", "Depth buffer"),
               .help = translatable("Fields",
                                    "Draws hard-edged pieces in one call for each atlas, instead of in tree order."),
               .property = "terrace.exportDepthBuffer"},
              &ExportSettings::depthBuffer),
        field({.key = "onSave",
               .label = translatable("Fields", "Export on save"),
               .help = translatable("Fields", "Exports again whenever the scene is saved."),
               .property = "terrace.exportOnSave"},
              &ExportSettings::onSave),
    };
    return fields;
}

} // namespace terrace
