#pragma once

#include "engines/bundle.h"
#include "engines/export.h"

#include <limits>

namespace terrace {

/// What a target does with a scene. An export warns of whatever else the scene has.
struct ExportAbilities {
    enum class Parallax { None, FlatLayers, AllLayers };

    std::optional<std::vector<BlendMode>> blendModes{}; ///< Besides Normal; nothing for all of them.
    Parallax parallax = Parallax::AllLayers;
    bool keepsData = true; ///< It holds more than the picture and the shapes.
    // Where these are false, it holds them only as data.
    bool drawsActors = true;
    bool drawsFog = true;
    bool drawsBackground = true;
    int longestBatch = std::numeric_limits<int>::max(); ///< Sprites in one draw call.
};

/// A flag of ExportSettings.
struct ExportOption {
    const char* field = ""; ///< Its key in `exportFields`.
    const char* flag = ""; ///< On the command line.
    const char* help = ""; ///< Of the flag; translated in the context "CommandLine".
};

struct Exporter {
    const char* key = ""; ///< In scenes, and after `--to`.
    const char* label = ""; ///< Translated in the context "Fields".
    /// Adds its files and its warnings.
    std::function<void(const Bundle&, ExportSink&, QStringList&)> write{};
    BundleOptions bundle{};
    ExportAbilities abilities{};
    std::vector<ExportOption> options{};

    bool offers(std::string_view field) const;
};

/// In the order in which they are offered.
const std::vector<Exporter>& exporters();
/// Those of all exporters, each once.
std::vector<ExportOption> exportOptions();
/// Null for an unknown key.
const Exporter* findExporter(std::string_view key);

} // namespace terrace
