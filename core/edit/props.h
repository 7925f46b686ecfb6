#pragma once

#include "draw/stage.h"
#include "edit/painting.h"

namespace terrace {

/// Rounded so that files hold short numbers, and a move there and back changes nothing.
Vec2 tidyPosition(Vec2 plane);

/// Within what a file can hold.
double tidyElevation(double pixels);

/// In place of a number of divisions.
constexpr int snapToCorners = -1;

/// Where a foot near `pixel` snaps to, with a cell cut into `divisions` along each axis; 0 leaves it free.
/// Snapped to whole cells, a footprint covers whole cells.
Vec2 snappedFoot(const Grid& grid, Vec2 pixel, Vec2 footprint, int divisions);

/// The layer that new props go to: `preferred` if it can take them, else the topmost that can on its floor, else 0.
int layerForProps(const Scene& scene, int preferred);

/// Gives the prop an id, and returns that.
int addProp(Scene& scene, int layerId, Prop prop);
/// The same for a prop that has a free id already, and a layer that exists.
void putProp(Scene& scene, int layerId, Prop prop);

/// Stands a sprite with its foot on a pixel of the scene, and returns its id.
int placeProp(Scene& scene, const Looks& looks, int layerId, TileRef tile, Vec2 foot, int snapDivisions = 0);
int placeProp(Scene& scene, const Looks& looks, int layerId, Prop prop, Vec2 foot, int snapDivisions = 0);

/// What that adds, for a foot that is measured without the layer's offset.
Prop standingProp(const Scene& scene, const Looks& looks, Prop prop, Vec2 foot, int snapDivisions);
void moveProps(Scene& scene, std::span<const int> propIds, Vec2 pixels);
void removeProps(Scene& scene, std::span<const int> propIds);

/// Drags props by the one that was grabbed, which steps from surface to surface if it rests on one. Control turns
/// snapping on or off.
class PropMove final : public Gesture {
public:
    /// `seen` has the surfaces, where the view leaves some of the stage's layers out.
    PropMove(const Stage& stage, std::vector<int> propIds, int grabbedId, Vec2 start, int snapDivisions,
             std::shared_ptr<const Stage> seen = {});

    void moveTo(const Pointer& pointer) override;

private:
    Scene m_start;
    std::vector<int> m_propIds;
    Vec2 m_grabbedAt;
    Vec2 m_foot;
    Vec2 m_footprint;
    int m_snapDivisions;
    std::optional<Vec2> m_groundOffset; ///< What its layer adds to the foot; nothing for what doesn't stand on cells.
    int m_groundHeight = 0;
    int m_highestGround = 0;
    std::shared_ptr<const Stage> m_seen; ///< Null if the grabbed prop keeps its elevation.
    std::optional<Vec2> m_roomWanted; ///< Its footprint, if it was taken from a top that can't be walked on.
    double m_lift = 0; ///< Of its layer.
    double m_elevation = 0;
};

/// The snapping that holds while the pointer's keys are down.
int snapFor(const Pointer& pointer, int divisions);

/// One drag that strews props over the cells within a radius: on about half of them, one of the tiles each, by their
/// frequencies, somewhere near the cell's middle.
class Scatter final : public Gesture {
public:
    Scatter(Scene scene, std::shared_ptr<const Stage> stage, int layerId, Ink ink, int radius, Cell start);

    void moveTo(const Pointer& pointer) override;

private:
    std::shared_ptr<const Stage> m_stage;
    int m_layerId;
    Ink m_ink;
    int m_radius;
    Cell m_last;
    CellSet m_visited;
};

} // namespace terrace
