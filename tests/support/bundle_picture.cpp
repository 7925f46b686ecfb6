#include "support/bundle_picture.h"

#include "images/art_loader.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace terrace::test {

Picture drawBundle(const std::vector<ExportFile>& files, const Rect& area)
{
    QJsonObject scene;
    std::map<QString, Picture> pages;
    for (const ExportFile& file : files) {
        if (file.name == "scene.json")
            scene = QJsonDocument::fromJson(file.bytes).object();
        else if (file.name.endsWith(".png"))
            pages[file.name] = toPicture(QImage::fromData(file.bytes));
    }

    Picture picture(area.size());
    for (const char* key : {"ground", "pieces", "overlays"}) {
        std::vector<QJsonObject> sprites;
        for (const auto sprite : scene[key].toArray())
            sprites.push_back(sprite.toObject());
        std::ranges::stable_sort(sprites, {}, [](const QJsonObject& sprite) { return sprite["depth"].toDouble(); });
        for (const QJsonObject& sprite : sprites) {
            const auto pair = [&](const char* name, int first) {
                return Point(sprite[name][first].toInt(), sprite[name][first + 1].toInt());
            };
            Picture art = pages.at(sprite["image"].toString()).copy(Rect::at(pair("frame", 0), pair("frame", 2)));
            const int opacity = roundToInt(sprite["opacity"].toDouble(1) * 255);
            for (Pixel& pixel : std::span(art.row(0), art.rect().area()))
                pixel = faded(pixel, opacity);
            picture.draw(art, pair("at", 0) - area.topLeft());
        }
    }
    return picture;
}

std::int64_t differingPixels(const Picture& a, const Picture& b, int tolerance)
{
    if (a.size() != b.size())
        return std::max(a.rect().area(), b.rect().area());
    std::int64_t count = 0;
    for (int y = 0; y < a.height(); ++y) {
        for (int x = 0; x < a.width(); ++x) {
            const auto differs = [&](int shift) {
                return std::abs(static_cast<int>(a.row(y)[x] >> shift & 255)
                                - static_cast<int>(b.row(y)[x] >> shift & 255))
                    > tolerance;
            };
            count += differs(0) || differs(8) || differs(16) || differs(24);
        }
    }
    return count;
}

} // namespace terrace::test
