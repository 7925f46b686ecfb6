#include "formats/atlas_file.h"

#include "formats/file_error.h"
#include "formats/paths.h"
#include "formats/syntax/document.h"
#include "model/limits.h"

#include <QCoreApplication>
#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>

namespace terrace {
namespace {

using files::Json;
using files::Node;

/// Reads the frames of one file.
class PackedFrameReader {
public:
    explicit PackedFrameReader(QString path)
        : m_path(std::move(path))
    {
    }

    PackedFrame read(const Json& entry)
    {
        PackedFrame frame = named(entry.find("filename") ? entry.textAt("filename") : std::string_view(entry.key));
        const auto pair = [&](const char* object, const char* x, const char* y) {
            const Json* holder = entry.find(object);
            return Point(pixels(holder ? holder->textAt(x) : "", x), pixels(holder ? holder->textAt(y) : "", y));
        };
        frame.turned = entry.textAt("rotated") == "true";
        // These lists give a turned frame the size that it has upright.
        const Point size = pair("frame", "w", "h");
        frame.part = Rect::at(pair("frame", "x", "y"), frame.turned ? Point(size.y, size.x) : size);
        if (entry.find("sourceSize") && entry.find("spriteSourceSize") && pair("sourceSize", "w", "h") != size) {
            frame.canvasSize = pair("sourceSize", "w", "h");
            frame.canvasCorner = pair("spriteSourceSize", "x", "y");
        }
        return frame;
    }

    PackedFrame read(const Node& entry)
    {
        PackedFrame frame = named(entry.at("name"));
        const auto pair = [&](const char* x, const char* y) {
            return Point(pixels(entry.at(x), x), pixels(entry.at(y), y));
        };
        frame.turned = entry.at("rotated") == "true";
        frame.part = Rect::at(pair("x", "y"), pair("width", "height"));
        if (entry.has("frameWidth") && entry.has("frameX")) {
            frame.canvasSize = pair("frameWidth", "frameHeight");
            frame.canvasCorner = -pair("frameX", "frameY");
        }
        return frame;
    }

private:
    PackedFrame named(std::string_view stored)
    {
        static const QRegularExpression ending("\\.[A-Za-z]{3,8}$");
        QString name = QString::fromStdString(std::string(stored));
        m_place = QCoreApplication::translate("Files", "frame “%1”").arg(name);
        return {.name = name.remove(ending).toStdString(), .place = m_place};
    }

    int pixels(std::string_view text, std::string_view key) const
    {
        bool isNumber = false;
        const double value = QString::fromStdString(std::string(text)).toDouble(&isNumber);
        const double least = key == "frameX" || key == "frameY" ? -limits::pictureSide : 0;
        if (isNumber && value >= least && value <= limits::pictureSide)
            return roundToInt(value);
        throw FileError(m_path, m_place,
                        QCoreApplication::translate("Files", "“%1” must be a number of pixels, up to %2")
                            .arg(QString::fromStdString(std::string(key)))
                            .arg(limits::pictureSide));
    }

    QString m_path;
    QString m_place;
};

} // namespace

std::optional<AtlasFile> loadAtlasFile(const QString& path)
{
    const std::variant<Node, Json> parsed = files::parseFile(path);
    PackedFrameReader reader(path);
    AtlasFile atlas{path};
    std::string picture;
    if (const Node* root = std::get_if<Node>(&parsed)) {
        picture = root->at("imagePath");
        for (const Node& entry : root->children) {
            if (entry.tag == "SubTexture")
                atlas.frames.push_back(reader.read(entry));
        }
    } else if (const Json* frames = std::get<Json>(parsed).find("frames")) {
        const Json* meta = std::get<Json>(parsed).find("meta");
        picture = meta ? meta->textAt("image") : "";
        if (!frames->items.empty() && frames->items.front().find("frame")) {
            for (const Json& entry : frames->items)
                atlas.frames.push_back(reader.read(entry));
        }
    }
    if (atlas.frames.empty())
        return std::nullopt;

    // Files are often renamed after packing, so a picture with the list's own name counts too.
    const QFileInfo list(path);
    const QString stated = QString::fromStdString(files::Paths(path).locate(picture));
    atlas.picture = QFileInfo(stated).isFile() ? stated : list.absoluteDir().filePath(list.completeBaseName() + ".png");
    return atlas;
}

QStringList atlasFilesBeside(const QString& picture)
{
    const QFileInfo file(picture);
    QStringList found;
    for (const QString& base : {file.completeBaseName(), file.fileName()}) {
        for (const char* ending : {".json", ".JSON", ".xml", ".XML"}) {
            if (const QFileInfo list(file.absoluteDir(), base + ending); list.isFile())
                found << list.absoluteFilePath();
        }
    }
    return found;
}

} // namespace terrace
