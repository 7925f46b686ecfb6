#include "images/art_loader.h"
#include "images/render.h"
#include "model/limits.h"
#include "scripting/natives.h"
#include "scripting/natives/script_image.h"

#include <QBuffer>
#include <QColor>

#include <cstring>

namespace terrace {
namespace {

ImagePtr held(QImage image)
{
    return std::make_shared<QImage>(std::move(image));
}

void checkImageSize(int width, int height)
{
    checkRange("width", width, 0, limits::pictureSide);
    checkRange("height", height, 0, limits::pictureSide);
    checkRange("width * height", 1.0 * width * height, 0, limits::picturePixels);
}

ImagePtr newImage(int width, int height, int format, const QByteArray& bytes, int bytesPerLine)
{
    checkImageSize(width, height);
    checkRange("format", format, 0, QImage::NImageFormats - 1);
    QImage image(width, height, static_cast<QImage::Format>(format));
    image.fill(0U);
    const qsizetype stride = bytesPerLine > 0 ? bytesPerLine : image.bytesPerLine();
    for (int y = 0; y < image.height() && y * stride < bytes.size(); ++y)
        std::memcpy(image.scanLine(y), bytes.constData() + y * stride,
                    std::min({stride, image.bytesPerLine(), bytes.size() - y * stride}));
    return held(image);
}

/// Null for no name, which has Qt tell the format by itself.
const char* formatName(const QByteArray& name)
{
    return name.isEmpty() ? nullptr : name.constData();
}

void addPixelNatives(Natives& natives)
{
    natives.add("pixel",
                [](const ImagePtr& image, int x, int y) { return image->valid(x, y) ? image->pixel(x, y) : 0U; });
    natives.add("pixelColour", [](const ImagePtr& image, int x, int y) {
        return image->valid(x, y) ? image->pixelColor(x, y).rgba() : 0U;
    });
    natives.add("setPixel", [](const ImagePtr& image, int x, int y, qlonglong value, bool isColour) {
        if (image->valid(x, y))
            isColour ? image->setPixelColor(x, y, QColor::fromRgba(value)) : image->setPixel(x, y, value);
    });
    natives.add("fillImage", [](const ImagePtr& image, qlonglong value, bool isColour) {
        isColour ? image->fill(QColor::fromRgba(value)) : image->fill(static_cast<uint>(value));
    });
    natives.add("colourTable", [](const ImagePtr& image) {
        const QList<QRgb> table = image->colorTable();
        return std::vector<uint>(table.begin(), table.end());
    });
    natives.add("setColourTable", [](const ImagePtr& image, const std::vector<qlonglong>& table) {
        image->setColorTable({table.begin(), table.end()});
    });
    natives.add("colourNamed", [](const QString& name) {
        return QColor(name).isValid() ? QVariant(QColor(name).rgba()) : QVariant();
    });
}

} // namespace

void addImageNatives(Natives& natives)
{
    natives.add("newImage", newImage);
    natives.add("loadImage",
                [](const QString& path, const QByteArray& format) { return held(QImage(path, formatName(format))); });
    natives.add("decodeImage", [](const QByteArray& bytes, const QByteArray& format) {
        return held(QImage::fromData(bytes, formatName(format)));
    });
    natives.add("saveImage", [](const ImagePtr& image, const QString& path, const QByteArray& format, int quality) {
        return image->save(path, formatName(format), quality);
    });
    natives.add("encodeImage", [](const ImagePtr& image, const QByteArray& format, int quality) {
        QBuffer bytes;
        image->save(&bytes, format.isEmpty() ? "PNG" : format.constData(), quality);
        return QByteArray(bytes.data());
    });
    natives.add("imageFacts", [](const ImagePtr& image) {
        return QVariantMap{{"width", image->width()},
                           {"height", image->height()},
                           {"depth", image->depth()},
                           {"format", static_cast<int>(image->format())}};
    });
    natives.add("copyImage", [](const ImagePtr& image, const Rect& part) {
        checkImageSize(part.width(), part.height());
        return held(image->copy(part.left, part.top, part.width(), part.height()));
    });
    natives.add("scaleImage", [](const ImagePtr& image, int width, int height, int aspect, bool isSmooth) {
        checkImageSize(width, height);
        checkRange("aspectRatioMode", aspect, Qt::IgnoreAspectRatio, Qt::KeepAspectRatioByExpanding);
        return held(image->scaled(width, height, static_cast<Qt::AspectRatioMode>(aspect),
                                  isSmooth ? Qt::SmoothTransformation : Qt::FastTransformation));
    });
    natives.add("mirrorImage",
                [](const ImagePtr& image, bool across, bool down) { return held(image->mirrored(across, down)); });
    natives.add("renderMap", [](const SlotPtr& slot) {
        const Rect view = renderedRect(*slot->stage(), {.framing = Framing::Tiled});
        checkImageSize(view.width(), view.height());
        return held(toImage(renderView(*slot->stage(), view)));
    });
    addPixelNatives(natives);
}

} // namespace terrace
