#pragma once

#include "depth/whole_orders.h"
#include "engines/export_place.h"
#include "engines/export_sink.h"

#include <QStringList>

namespace terrace {

class Progress;
class Stage;
struct Exporter;

struct ExportSummary {
    int atlases = 0;
    int pieces = 0;
    int drawCalls = 0;
    OrderSpan orders{};
    QStringList warnings{};
    bool wantsChunks = false; ///< The map is large, and not yet exported in chunks.
    bool wantsSharing = false; ///< Its scaled and turned props would take much room as pictures of their own.
};

/// What an export would hold. It sorts the scene, but makes no file and no atlas.
ExportSummary summariseExport(const Stage& stage, const Exporter& exporter, Progress* progress = nullptr);

/// Makes the files of an export, in the scene's own order and with its own options. Returns its warnings: what was
/// left out, and what the target can't hold. Throws FileError.
QStringList exportScene(const Stage& stage, const Exporter& exporter, ExportSink& sink, Progress* progress = nullptr,
                        const ExportPlace& place = {});

} // namespace terrace
