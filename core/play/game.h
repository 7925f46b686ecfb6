#pragma once

#include "depth/motion_sorter.h"
#include "play/explorer.h"
#include "play/scenery.h"
#include "play/walker.h"
#include "play/world_stream.h"

namespace terrace {

/// A scene being played. It changes no scene. Not for two threads at once.
class Game {
public:
    static constexpr int largestCrowd = 10'000;

    struct Frame {
        DrawList list{}; ///< Good until the game next changes.
        int drawCalls = 0; ///< One for each change of sheet or picture.
    };

    /// With a `world`, that is played instead of the stage's map, under the stage's settings and with its player.
    explicit Game(const std::shared_ptr<const Stage>& stage, std::unique_ptr<WorldStream> world = {});

    /// Takes over the settings of a later stage, and its map if that has changed. The player stays where it is.
    void follow(const std::shared_ptr<const Stage>& stage);

    /// `direction` is on screen, and holds until the next call; zero stops.
    void steer(Vec2 direction) { m_direction = direction; }
    void walkTo(Vec2 pixel);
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
    const std::vector<Walker>& walkers() const { return m_walkers; }
    const Walker& player() const { return m_walkers.front(); }
    Explorer& explorer() { return m_explorer; }
    WorldStream* world() const { return m_world.get(); }
    double seconds() const { return m_seconds; }
    /// In the last `advance`.
    int resorted() const { return m_resorted; }

private:
    std::shared_ptr<CharacterArt> artOf(const Character& character);
    void castActors(const Footing& playerStart);
    void resetSorter();
    void movePlayer(double seconds);
    void stream(const Rect& view, Vec2 velocity);
    void look();
    void takeScenery(std::unique_ptr<Scenery> scenery);
    void fadeCovers(double seconds);
    /// The share of its opacity that a cover has now; 1 for -1.
    double opacityOfCover(int cover) const;
    void fadeHiders(std::span<Sprite> sorted, std::size_t player);

    std::shared_ptr<const Stage> m_source;
    std::unique_ptr<WorldStream> m_world;
    std::unique_ptr<Scenery> m_scenery;
    std::shared_ptr<const Stage> m_slid; ///< The last frame's, if it had slides.
    Explorer m_explorer;
    std::map<std::pair<std::string, std::string>, std::shared_ptr<CharacterArt>> m_art; ///< By name and sheet.
    std::vector<Walker> m_walkers;
    std::size_t m_castSize = 0; ///< The walkers before the crowd.
    std::vector<std::size_t> m_party;
    MotionSorter m_sorter; ///< Its ids are the pieces, and then the walkers.
    Vec2 m_direction{0, 0};
    std::optional<Vec2> m_mouse;
    double m_seconds = 0;
    int m_resorted = 0;
    std::map<Thing, int> m_fades; ///< How far each thing that hides the player has faded.
    std::vector<double> m_coverFades; ///< From 0 to 1 for each cover; empty until they are first set.
};

} // namespace terrace
