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
