#pragma once

#include "art/art_library.h"
#include "art/calibration/calibration.h"
#include "edit/canvases.h"
#include "images/picture_files.h"
#include "model/progress.h"

namespace terrace {

/// Art, and what was measured of it. The calibration's frames are the tileset's `tileIds`, in order.
struct MeasuredArt {
    Tileset tileset{};
    Calibration calibration{};
};

/// `picture`, a tileset of one picture or a sheet, as a sheet with this layout.
Tileset cutAs(Tileset picture, const SheetLayout& layout);

/// Measures loose pictures as they are. One picture is cut into frames first, of the size `frame` if that is given,
/// or into its islands of art if it has no regular frames.
MeasuredArt measureNewArt(Tileset pictures, const ArtLibrary& art, std::optional<Point> frame = {},
                          Progress* progress = nullptr);

/// Measures a tileset as it is cut.
MeasuredArt measureTileset(Tileset tileset, const ArtLibrary& art, Progress* progress = nullptr);

/// Measures new art and places it on the cells of a grid that is already chosen; see `standOnPivots`.
void standOnGrid(Tileset& tileset, const Grid& grid, const ArtLibrary& art, const CanvasCentres& known,
                 Progress* progress = nullptr);

/// The frame that shows the grid best: the plainest ground tile, or else the first. Null if there is none.
PicturePtr sampleFrame(const MeasuredArt& measured, const ArtLibrary& art);
/// Where a pivot of the calibration's guesses lies in that frame, less the pivot itself.
Vec2 sampleShift(const Calibration& calibration);

} // namespace terrace
