#include "bench/bench.h"
#include "depth/exact_order.h"
#include "depth/parts.h"
#include "draw/framing.h"
#include "edit/props.h"
#include "support/sketch.h"

#include <QRandomGenerator>

using namespace terrace;
using namespace terrace::test;

namespace {

/// Boxes of five kinds on plots of 2 x 3 cells, so that each picture overlaps several others.
Sketch denseTown(int count)
{
    const int plots = ceilToInt(std::sqrt(count));
    Sketch sketch({.columns = plots * 2, .rows = plots * 3});
    const std::array kinds{sketch.addBoxTile({1, 1}, 32, 0xFF804040), sketch.addBoxTile({1, 1}, 96, 0xFF408040),
                           sketch.addBoxTile({2, 1}, 48, 0xFF404080), sketch.addBoxTile({1, 3}, 40, 0xFF808040),
                           sketch.addBoxTile({2, 2}, 80, 0xFF408080)};
    const auto stage = sketch.stage();
    QRandomGenerator random(1);
    for (int i = 0; i < count; ++i) {
        const auto plot = std::div(i, plots);
        placeProp(sketch.scene, stage->looks(), Sketch::propLayer, kinds.at(random.bounded(5)),
                  sketch.scene.grid.groundToPixel({plot.rem * 2 + 1.0, plot.quot * 3 + 1.5}));
    }
    return sketch;
}

std::array<SolidPart, 3> doorwayIn(const Solid& box)
{
    const Vec2 third(box.footprint.x / 3, box.footprint.y);
    return {{{{0, 0}, third, 0, box.top},
             {{third.x, 0}, third, box.top * 0.75, box.top / 4},
             {{third.x * 2, 0}, third, 0, box.top}}};
}

} // namespace

TERRACE_BENCHMARK(sorting)
{
    for (const int count : {10'000, 100'000, 400'000}) {
        Sketch sketch = denseTown(count);
        auto stage = sketch.stage();
        const std::vector<Drawable> drawables = drawList(*stage, artFrame(*stage)).drawables;
        const Relation relation(sketch.scene.grid, sketch.scene.depth);
        bench::print(QString("exact order of %1 props").arg(count),
                     bench::fastest(5, [&] { exactOrder(drawables, relation); }));

        bench::print("  the same with three parts each", bench::fastest(5, [&] {
                         std::vector<Drawable> parts;
                         parts.reserve(drawables.size() * 3);
                         for (const Drawable& whole : drawables) {
                             for (const SolidPart& part : doorwayIn(whole.solid))
                                 parts.push_back(drawableOfPart(whole, part, stage->projection()));
                         }
                         exactOrder(parts, relation);
                     }));

        std::size_t sorted = 0;
        bench::print("  move one, and sort what that changes", bench::fastest(20, [&] {
                         moveProps(sketch.scene, std::array{count / 2 + 7}, {1, 0});
                         const auto next = std::make_shared<const Stage>(sketch.scene, sketch.art, stage.get());
                         sorted = 0;
                         for (const Rect& rect : changedPixels(*stage, *next))
                             sorted += drawList(*next, rect).drawables.size();
                         stage = next;
                     }));
        bench::print("  sorted again for that", static_cast<double>(sorted), "props");
    }
}
