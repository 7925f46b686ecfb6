#include "images/calibration_words.h"

#include <QLocale>

namespace terrace {
namespace {

QString figure(double value)
{
    return QLocale().toString(value, 'g', 5);
}

} // namespace

QString CalibrationWords::cells(const Grid& grid)
{
    if (!grid.isHex())
        return (grid.isDiamond() ? tr("Isometric, %1 × %2") : tr("Square, %1 × %2"))
            .arg(grid.tileWidth)
            .arg(grid.tileHeight);
    return (grid.shifted == Shifted::Rows ? tr("Pointy hex, %1 × %2, side %3") : tr("Flat hex, %1 × %2, side %3"))
        .arg(grid.tileWidth)
        .arg(grid.tileHeight)
        .arg(grid.hexSide);
}

QString CalibrationWords::guess(const GridGuess& guess)
{
    const int percent = roundToInt(guess.confidence * 100);
    return guess.thickness > 0
        ? tr("%1, %2 px thick (%3% sure)").arg(cells(guess.grid)).arg(guess.thickness).arg(percent)
        : tr("%1 (%2% sure)").arg(cells(guess.grid)).arg(percent);
}

QString CalibrationWords::doubt(Doubt doubt)
{
    switch (doubt) {
    case Doubt::Blank:
        return tr("Can't tell: nothing is drawn in the picture.");
    case Doubt::NoBackground:
        return tr("Can't tell: the art fills the picture, as a photo, a painted map or a square tile does.");
    case Doubt::NoTileOutline:
        return tr("Can't tell: nothing in the picture has the outline of a diamond or a hexagon.");
    case Doubt::None:
        break;
    }
    return {};
}

QStringList CalibrationWords::figures(const Grid& grid)
{
    const Vec2 step = grid.step();
    const bool pointy = grid.shifted == Shifted::Rows;
    QStringList lines{tr("Steps: %1 px across, %2 px down").arg(figure(step.x), figure(step.y))};
    // Godot's and Unity's hexes always step by three quarters of their length, so they get the size that keeps ours.
    Vec2 size(grid.tileWidth, grid.tileHeight);
    constexpr double pixelsInUnit = 100;
    if (grid.isHex()) {
        size = step * (pointy ? Vec2(1, 4.0 / 3) : Vec2(4.0 / 3, 1));
        lines << tr("Radius: %1 px").arg(figure((pointy ? grid.tileHeight : grid.tileWidth) / 2.0))
              << tr("Tiled: Hexagonal, %1 × %2, side length %3, stagger axis %4")
                     .arg(grid.tileWidth)
                     .arg(grid.tileHeight)
                     .arg(grid.hexSide)
                     .arg(pointy ? "Y" : "X")
              << (pointy ? tr("Godot: Hexagon, tile size %1 × %2, horizontal offset")
                         : tr("Godot: Hexagon, tile size %1 × %2, vertical offset"))
                     .arg(roundToInt(size.x))
                     .arg(roundToInt(size.y))
              << (pointy ? tr("Unity: Point Top, cell size %1 × %2 at 100 px a unit")
                         : tr("Unity: Flat Top, cell size %2 × %1 at 100 px a unit"))
                     .arg(figure(size.x / pixelsInUnit), figure(size.y / pixelsInUnit));
        return lines;
    }
    return lines << tr("Tiled: Isometric, %1 × %2").arg(grid.tileWidth).arg(grid.tileHeight)
                 << tr("Godot: Isometric, tile size %1 × %2").arg(grid.tileWidth).arg(grid.tileHeight)
                 << tr("Unity: Isometric, cell size %1 × %2 at 100 px a unit")
                        .arg(figure(size.x / pixelsInUnit), figure(size.y / pixelsInUnit));
}

} // namespace terrace
