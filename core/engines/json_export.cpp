#include "engines/json_export.h"

#include "model/fields.h"
#include "paint/png_writer.h"

#include <nlohmann/json.hpp>

namespace terrace {
namespace {

using Json = nlohmann::ordered_json;

std::string pageName(int page)
{
    return "atlas" + std::to_string(page) + ".png";
}

Json rectJson(const Rect& rect)
{
    return {rect.left, rect.top, rect.width(), rect.height()};
}

Json spritesJson(const std::vector<BundleSprite>& sprites, bool sorted)
{
    Json list = Json::array();
    for (const BundleSprite& sprite : sprites) {
        Json entry{
            {"image", pageName(sprite.page)}, {"frame", rectJson(sprite.frame)}, {"at", {sprite.at.x, sprite.at.y}}};
        if (sorted)
            entry["depth"] = sprite.depth;
        if (sprite.opacity < 1)
            entry["opacity"] = sprite.opacity;
        entry["layer"] = sprite.thing.layerId;
        if (sprite.thing.propId)
            entry["prop"] = sprite.thing.propId;
        list.push_back(std::move(entry));
    }
    return list;
}

} // namespace

std::vector<ExportFile> jsonFiles(const Bundle& bundle)
{
    std::vector<ExportFile> files;
    for (int page = 0; page < std::ssize(bundle.pages); ++page)
        files.push_back({QString::fromStdString(pageName(page)), encodePng(bundle.pages[page])});
    const Json scene{
        {"format", "terrace-bundle"},
        {"version", 1},
        {"order", keyOf(bundle.scene.depth.order)},
        {"bounds", rectJson(bundle.bounds)},
        {"actorDepth",
         {{"perPixelX", bundle.walker.perPixel.x},
          {"perPixelY", bundle.walker.perPixel.y},
          {"base", bundle.walker.base}}},
        {"ground", spritesJson(bundle.ground, false)},
        {"pieces", spritesJson(bundle.pieces, true)},
        {"overlays", spritesJson(bundle.overlays, false)},
    };
    files.push_back({"scene.json", QByteArray::fromStdString(scene.dump() + '\n')});
    return files;
}

} // namespace terrace
