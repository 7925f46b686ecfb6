#include "command.h"

#include "art/calibration/trial_patch.h"
#include "formats/overwriting.h"
#include "formats/safe_file.h"
#include "images/art_loader.h"
#include "images/calibration_words.h"
#include "images/measured_art.h"
#include "images/png_writer.h"
#include "model/limits.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace terrace {
namespace {

QJsonObject guessJson(const GridGuess& guess)
{
    const Grid& grid = guess.grid;
    return {{"shape",
             !grid.isHex()                       ? "iso"
                 : grid.shifted == Shifted::Rows ? "hex-pointy"
                                                 : "hex-flat"},
            {"tileWidth", grid.tileWidth},
            {"tileHeight", grid.tileHeight},
            {"hexSideLength", grid.hexSide},
            {"stepX", exactStep(grid).x},
            {"stepY", exactStep(grid).y},
            {"pivot", QJsonArray{guess.pivot.x, guess.pivot.y}},
            {"thickness", guess.thickness},
            {"confidence", std::round(guess.confidence * 100) / 100}};
}

QString calibrationJson(const MeasuredArt& measured, const TrialPatch& patch)
{
    const Calibration& calibration = measured.calibration;
    QJsonObject json = guessJson(calibration.guesses.front());
    QJsonArray others;
    for (const GridGuess& guess : std::span(calibration.guesses).subspan(1))
        others << guessJson(guess);
    json["runnersUp"] = others;
    json["gaps"] = patch.gaps;
    json["overlaps"] = patch.overlaps;
    if (measured.tileset.isSheet()) {
        json["frame"] = QJsonArray{calibration.sheet.frame.x, calibration.sheet.frame.y};
        json["margin"] = calibration.sheet.margin;
        json["spacing"] = calibration.sheet.spacing;
    }
    if (calibration.sheet.colourKey)
        json["colourKey"] = QString::fromStdString(toText(*calibration.sheet.colourKey));
    return QJsonDocument(json).toJson().trimmed();
}

QString calibrationText(const MeasuredArt& measured, const TrialPatch& patch)
{
    const Calibration& calibration = measured.calibration;
    const GridGuess& best = calibration.guesses.front();
    const auto& [frame, margin, spacing, key] = calibration.sheet;
    QStringList lines{CalibrationWords::guess(best)};
    if (measured.tileset.isSheet())
        lines << CommandLine::tr("Frames: %1 × %2, margin %3, spacing %4")
                     .arg(frame.x)
                     .arg(frame.y)
                     .arg(margin)
                     .arg(spacing);
    if (key)
        lines << CommandLine::tr("Colour key: %1").arg(QString::fromStdString(toText(*key)));
    lines << CommandLine::tr("Pivot: %1, %2").arg(best.pivot.x).arg(best.pivot.y)
          << CommandLine::tr("Gaps: %1 px a cell. Overlaps: %2 px a cell.").arg(patch.gaps).arg(patch.overlaps)
          << CalibrationWords::figures(best.grid);
    for (const GridGuess& guess : std::span(calibration.guesses).subspan(1))
        lines << CommandLine::tr("Or: %1").arg(CalibrationWords::guess(guess));
    return lines.join('\n');
}

} // namespace

ExitStatus runCalibrate(CommandLine& line)
{
    line.addArgument("IMAGE", CommandLine::tr("A tile, a sheet, or a folder of pictures."));
    line.addOption("frame", CommandLine::tr("The size of the sheet's frames, if it is known."), "WxH");
    line.addOption("json", CommandLine::tr("Prints JSON."));
    line.addOption("preview", CommandLine::tr("Writes a patch of the art, with gaps and overlaps coloured."),
                   "OUT.png");
    line.parse();
    const auto frame =
        line.has("frame") ? std::optional(line.pair("frame", 'x', 4, limits::pictureSide)) : std::nullopt;

    const auto art = makeArtLibrary();
    const MeasuredArt measured = measureNewArt(tilesetOfPictures({line.argument(0)}, *art), *art, frame);
    const PicturePtr sample = sampleFrame(measured, *art);
    if (!sample)
        throw FileError(line.argument(0), {}, CommandLine::tr("no whole frame of that size fits in the picture"));
    if (measured.calibration.guesses.empty()) {
        throw FileError(line.argument(0), {},
                        CalibrationWords::doubt(measured.calibration.doubt) + ' '
                            + CommandLine::tr("Open it in the editor to measure it by points or by handles."));
    }

    GridGuess best = measured.calibration.guesses.front();
    best.pivot += sampleShift(measured.calibration);
    const TrialPatch patch = layTrialPatch(*sample, best);
    if (line.has("preview")) {
        checkReplaceable(line.text("preview"), FileContent::Picture, {.tilesets = {measured.tileset}});
        writeFile(line.text("preview"), encodePng(patch.picture));
    }
    printResult(line.has("json") ? calibrationJson(measured, patch) : calibrationText(measured, patch));
    return Done;
}

} // namespace terrace
