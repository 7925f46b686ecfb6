#pragma once

#include <string>

namespace terrace {

struct ExportSettings {
    std::string target = "phaser"; ///< The key of an exporter.
    bool chunks = false;
    bool sharesPictures = false;
    bool shadows = false; ///< For `godot`.
    bool tiltShift = false; ///< For `phaser`.
    bool zIsY = false; ///< For `unity`.
    bool depthBuffer = false; ///< For `cocos`.
    bool onSave = false;

    bool operator==(const ExportSettings&) const = default;
};

} // namespace terrace
