#pragma once

#include "art/calibration/calibration.h"

#include <QCoreApplication>

namespace terrace {

/// What the dialog and the command say about a calibration.
struct CalibrationWords {
    Q_DECLARE_TR_FUNCTIONS(CalibrationWords)

public:
    /// Such as "Pointy hex, 64 × 64, side 32".
    static QString cells(const Grid& grid);
    /// The same, with the thickness and the confidence.
    static QString guess(const GridGuess& guess);
    static QString doubt(Doubt doubt);
    /// A line each for the steps, a hex's radius, and the values to type into Tiled, Godot and Unity.
    static QStringList figures(const Grid& grid);
};

} // namespace terrace
