#include "images/art_loader.h"

#include "formats/file_error.h"
#include "formats/safe_file.h"
#include "model/limits.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QFileInfo>
#include <QImageReader>

#include <cstring>

namespace terrace {
namespace {

Picture decodePicture(QByteArray bytes, const QString& path)
{
    [[maybe_unused]] static const bool ourLimitsApply = (QImageReader::setAllocationLimit(1100), true);
    QBuffer buffer(&bytes);
    QImageReader reader(&buffer);
    const QSize size = reader.size();
    if (isVastPicture({size.width(), size.height()})) {
        throw FileError(
            path, {},
            QCoreApplication::translate("Files", "the picture is past the limit of %1 pixels a side, or %2 in all")
                .arg(limits::pictureSide)
                .arg(limits::picturePixels));
    }
    const QImage image = reader.read();
    if (image.isNull())
        throw FileError(
            path, {}, QCoreApplication::translate("Files", "can't be read as a picture: %1").arg(reader.errorString()));
    return toPicture(image);
}

} // namespace

Picture toPicture(const QImage& image)
{
    const QImage converted = image.convertToFormat(QImage::Format_ARGB32_Premultiplied);
    Picture picture({converted.width(), converted.height()});
    for (int y = 0; y < picture.height(); ++y)
        std::memcpy(picture.row(y), converted.constScanLine(y), sizeof(Pixel) * picture.width());
    return picture;
}

QImage toImage(PicturePtr picture)
{
    if (!picture || picture->isEmpty())
        return {};
    auto* owner = new PicturePtr(std::move(picture));
    const Picture& pixels = **owner;
    return {reinterpret_cast<const uchar*>(pixels.row(0)),
            pixels.width(),
            pixels.height(),
            QImage::Format_ARGB32_Premultiplied,
            [](void* kept) { delete static_cast<PicturePtr*>(kept); },
            owner};
}

QImage toImage(Picture picture)
{
    return toImage(std::make_shared<const Picture>(std::move(picture)));
}

bool isVastPicture(Point size)
{
    return std::max(size.x, size.y) > limits::pictureSide || std::int64_t{size.x} * size.y > limits::picturePixels;
}

Picture loadPicture(const QString& path)
{
    return decodePicture(readFile(path), path);
}

std::shared_ptr<ArtLibrary> makeArtLibrary()
{
    return std::make_shared<ArtLibrary>([](const ImageRef& source) {
        try {
            return source.embedded.empty() ? loadPicture(QString::fromStdString(source.path))
                                           : decodePicture(QByteArray::fromStdString(source.embedded), {});
        } catch (const FileError& error) {
            if (source.embedded.empty() && !QFileInfo::exists(error.note().path))
                return Picture(); // Readers and the scene check report missing art.
            throw std::runtime_error(error.note().cause.toStdString());
        }
    });
}

} // namespace terrace
