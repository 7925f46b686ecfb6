#pragma once

#include "depth/whole_orders.h"
#include "draw/stage.h"
#include "engines/export_place.h"
#include "model/progress.h"

#include <QByteArray>
#include <QStringList>

namespace terrace {

struct Exporter;

struct ExportFile {
    QString name; ///< Relative to the export's folder.
    QByteArray bytes;
};

struct ExportSummary {
    int atlases = 0;
    int pieces = 0;
    int drawCalls = 0;
    OrderSpan orders{};
};

struct ExportResult {
    std::vector<ExportFile> files{};
    QStringList warnings{}; ///< What was left out, and what the target can't hold.
    ExportSummary summary{};
};

/// Makes the files of an export, in the scene's own order and with its own options. Writes nothing.
ExportResult exportScene(const Stage& stage, const Exporter& exporter, Progress* progress = nullptr,
                         const ExportPlace& place = {});

} // namespace terrace
