#include "bench/bench.h"
#include "depth/motion_sorter.h"

#include <QRandomGenerator>

using namespace terrace;

TERRACE_BENCHMARK(motion)
{
    constexpr int walkers = 10'000;
    constexpr int pieces = 4'000;
    constexpr int frames = 100;
    for (const OrderRange range : {OrderRange::Unity, OrderRange::Godot}) {
        QRandomGenerator random(1);
        MotionSorter sorter({.budget = 0}, limitsOf(range));
        const auto pictureAt = [](Vec2 foot) { return Rect::at(floored(foot), {32, 64}); };
        std::vector<Vec2> feet;
        std::vector<Vec2> speeds;
        for (int id = 0; id < walkers + pieces; ++id) {
            feet.push_back({random.bounded(8000.0), random.bounded(4000.0)});
            speeds.push_back({random.bounded(4.0) - 2, random.bounded(4.0) - 2});
            sorter.add(id < walkers ? MotionSorter::Kind::Dynamic : MotionSorter::Kind::Static, feet[id].y,
                       pictureAt(feet[id]));
        }
        sorter.settle();
        const double time = bench::fastest(5, [&] {
            for (int frame = 0; frame < frames; ++frame) {
                for (int id = 0; id < walkers; ++id) {
                    feet[id] += speeds[id];
                    sorter.move(id, feet[id].y, pictureAt(feet[id]));
                }
                sorter.settle();
            }
        });
        bench::print(range == OrderRange::Unity ? "a frame of 10,000 walkers" : "the same, by the spatial grid",
                     time / frames);
    }
}
