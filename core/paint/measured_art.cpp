#include "paint/measured_art.h"

#include "formats/file_error.h"
#include "paint/images.h"

#include <QCollator>
#include <QCoreApplication>
#include <QDir>
#include <QImageReader>

namespace terrace {
namespace {

QStringList picturesIn(const QString& folder)
{
    QStringList patterns;
    for (const QByteArray& format : QImageReader::supportedImageFormats())
        patterns << "*." + format;
    QStringList paths;
    for (const QFileInfo& file : QDir(folder).entryInfoList(patterns, QDir::Files))
        paths << file.absoluteFilePath();
    if (paths.isEmpty())
        throw FileError(folder, {}, QCoreApplication::translate("Files", "this folder holds no pictures"));
    return paths;
}

} // namespace

Tileset tilesetOfPictures(const QStringList& paths, const ArtLibrary& art, Progress* progress)
{
    QStringList files;
    for (const QString& path : paths)
        files << (QFileInfo(path).isDir() ? picturesIn(path) : QStringList{QFileInfo(path).absoluteFilePath()});
    QCollator collator;
    collator.setNumericMode(true);
    std::sort(files.begin(), files.end(), collator);

    Tileset tileset{.placement = Placement::Pivot};
    const QFileInfo first(files.front());
    tileset.name = (files.size() == 1 ? first.completeBaseName() : first.dir().dirName()).toStdString();
    for (int id = 0; id < files.size(); ++id) {
        report(progress, id / static_cast<double>(files.size()));
        ImageRef& image = tileset.tiles[id].image;
        image.path = files[id].toStdString();
        const PicturePtr picture = art.image(image);
        // The library only says that a picture can't be had; the loader says why.
        image.size = picture ? picture->size() : loadPicture(files[id]).size();
        tileset.tileWidth = std::max(tileset.tileWidth, image.size.x);
        tileset.tileHeight = std::max(tileset.tileHeight, image.size.y);
    }
    return tileset;
}

Tileset cutAs(Tileset picture, const SheetLayout& layout)
{
    if (!picture.isSheet())
        picture.sheet = picture.tiles.begin()->second.image;
    picture.tiles.clear();
    picture.sheet.colourKey = layout.colourKey;
    picture.tileWidth = layout.frame.x;
    picture.tileHeight = layout.frame.y;
    picture.margin = layout.margin;
    picture.spacing = layout.spacing;
    const Point count = picture.sheetLayout(picture.sheet.size);
    picture.columns = count.x;
    picture.tileCount = count.x * count.y;
    return picture;
}

MeasuredArt measureNewArt(Tileset pictures, const ArtLibrary& art, std::optional<Point> frame, Progress* progress)
{
    if (pictures.tiles.size() == 1) {
        const PicturePtr sheet = art.tile(pictures, 0);
        Calibration calibration = calibrate(sheet ? *sheet : Picture(), frame, progress);
        return {cutAs(std::move(pictures), calibration.sheet), std::move(calibration)};
    }
    MeasuredArt measured = measureTileset(std::move(pictures), art, progress);
    for (auto& [id, tile] : measured.tileset.tiles)
        tile.image.colourKey = measured.calibration.sheet.colourKey;
    return measured;
}

MeasuredArt measureTileset(Tileset tileset, const ArtLibrary& art, Progress* progress)
{
    std::vector<Picture> frames;
    for (const int id : tileset.tileIds()) {
        const PicturePtr frame = art.tile(tileset, id);
        frames.push_back(frame ? *frame : Picture());
    }
    Calibration calibration = calibrate(frames, progress);
    if (tileset.isSheet())
        calibration.sheet = {
            {tileset.tileWidth, tileset.tileHeight}, tileset.margin, tileset.spacing, tileset.sheet.colourKey};
    return {std::move(tileset), std::move(calibration)};
}

PicturePtr sampleFrame(const MeasuredArt& measured, const ArtLibrary& art)
{
    const std::vector<int> ids = measured.tileset.tileIds();
    const std::vector<int>& ground = measured.calibration.groundFrames;
    return ids.empty() ? nullptr : art.tile(measured.tileset, ids.at(ground.empty() ? 0 : ground.front()));
}

Vec2 sampleShift(const Calibration& calibration)
{
    if (calibration.groundFrames.empty())
        return {0, 0};
    const Vec2 common = calibration.guesses.front().pivot;
    return calibration.pivots[calibration.groundFrames.front()].value_or(common) - common;
}

} // namespace terrace
