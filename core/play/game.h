#pragma once

#include "depth/motion_sorter.h"
#include "play/cast.h"
#include "play/doors.h"
#include "play/explorer.h"
#include "play/fading.h"
#include "play/recutter.h"
#include "play/world_stream.h"

#include <utility>

namespace terrace {

/// A scene being played. It changes no scene. Not for two threads at once.
class Game {
public:
    struct Frame {
        DrawList list{}; ///< Good until the game next changes.
        int drawCalls = 0; ///< One for each change of sheet or picture.
    };

    /// With a `world`, that is played instead of the stage's map, under the stage's settings and with its player.
    explicit Game(const std::shared_ptr<const Stage>& stage, std::unique_ptr<WorldStream> world = {});

    /// Takes over the settings of a later stage at once. If its map has changed, that is cut on another thread, and a
    /// later `advance` takes it over. The player stays where it is.
    void follow(const std::shared_ptr<const Stage>& stage);
    /// Waits until the map is that of the last stage that was followed.
    void catchUp();

    /// `direction` is on screen, and holds until the next call; zero stops.
    void steer(Vec2 direction) { m_direction = direction; }
    void walkTo(Vec2 pixel);
    /// Puts the player down at a prop. False if the scene lacks it.
    bool arriveAt(int propId);
    /// The target of the door that the player has walked into since the last call, unless that is in this scene.
    Reference takeExit() { return std::exchange(m_exit, {}); }
    /// For when the mouse is the viewer.
    void setMouse(std::optional<Vec2> pixel) { m_mouse = pixel; }
    void setCrowd(int count);

    /// `view` says which chunks of an endless world are needed.
    void advance(double seconds, const Rect& view);
    /// `slides` move what is drawn, as parallax does, and nothing that is walked on.
    Frame frame(const Rect& area, const Slides& slides = {});

    const Stage& stage() const { return m_scenery->stage(); }
    const Scene& settings() const { return m_source->scene(); }
    const Walkways& ways() const { return m_scenery->ways(); }
    /// The player, the actors, then the crowd.
    const std::vector<Walker>& walkers() const { return m_cast.walkers(); }
    const Walker& player() const { return walkers().front(); }
    Explorer& explorer() { return m_explorer; }
    WorldStream* world() const { return m_world.get(); }
    double seconds() const { return m_seconds; }
    /// In the last `advance`.
    int resorted() const { return m_resorted; }

private:
    void castActors(const Footing& playerStart);
    void resetSorter();
    void movePlayer(double seconds);
    void stream(const Rect& view, Vec2 velocity);
    void look();
    void takeRecut();
    void takeScenery(std::unique_ptr<Scenery> scenery);

    std::shared_ptr<const Stage> m_source;
    std::unique_ptr<WorldStream> m_world;
    std::unique_ptr<Scenery> m_scenery;
    std::shared_ptr<const Stage> m_slid; ///< The last frame's, if it had slides.
    Explorer m_explorer;
    Cast m_cast;
    DoorWatch m_doors;
    Reference m_exit;
    MotionSorter m_sorter; ///< Its ids are the pieces, and then the walkers.
    Vec2 m_direction{0, 0};
    std::optional<Vec2> m_mouse;
    double m_seconds = 0;
    int m_resorted = 0;
    Fading m_fading;
    Recutter m_recutter;
};

} // namespace terrace
