#pragma once

#include "draw/surfaces.h"
#include "model/types.h"

/// Where a new thing goes when it is put on the surface under the cursor. It never goes lower than the current layer,
/// so that a storey can be begun in the air. `seen` shows `scene`, less any layers that the view leaves out.
namespace terrace {

struct PropLanding {
    int layerId = 0;
    Vec2 foot{0, 0}; ///< As `placeProp` takes it: where the foot would be drawn with no elevation.
    double elevation = 0; ///< Above the layer.
};

/// `layerId` takes the prop, unless the surface belongs to a higher storey that has a layer of props.
PropLanding landingOn(const Scene& scene, int layerId, const Surface& surface, Vec2 pixel);

/// Stands a sprite on the surface at a pixel, and returns its id. Stairs that are put on stairs carry the flight on.
int landProp(Scene& scene, const Stage& seen, int layerId, TileRef tile, Vec2 pixel, int snapDivisions);

/// The same for a thing of a type.
int landThing(Scene& scene, const Stage& seen, int layerId, const ThingType& type, Vec2 pixel, int snapDivisions);

struct TileLanding {
    int layerId = 0;
    std::optional<Cell> cell{}; ///< Where that is not the layer's own cell at the pixel.
};

/// Ground stays on the current layer. What stands goes to a layer at the height of the floor or stairs at a pixel,
/// which is added to `scene` if there is none; and a kit's wall goes to the layer above a floor.
TileLanding landTile(Scene& scene, const Stage& seen, int layerId, TileRef tile, Vec2 pixel);

} // namespace terrace
