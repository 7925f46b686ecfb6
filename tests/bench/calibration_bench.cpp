#include "art/calibration/calibration.h"
#include "bench/bench.h"
#include "support/sketch.h"

using namespace terrace;

TERRACE_BENCHMARK(calibration)
{
    for (const int width : {16, 128, 512}) {
        const Picture cube = test::cellPicture({.tileWidth = width, .tileHeight = width / 2}, 0xFF40A040, width / 2);
        Picture sheet({2048, 2048});
        for (int y = 0; y < 2048; y += width) {
            for (int x = 0; x < 2048; x += width)
                sheet.draw(cube, {x, y});
        }
        bench::print(QString("a 2048 x 2048 sheet of %1 px cubes").arg(width),
                     bench::fastest(3, [&] { calibrate(sheet); }));
    }
}
