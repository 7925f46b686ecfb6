#include "command.h"

#include "engines/export.h"

namespace terrace {

ExitStatus runExport(CommandLine& line)
{
    const QStringList targets{"json"};
    line.addArgument("IN", CommandLine::tr("A scene or a Tiled map."));
    line.addArgument("FOLDER", CommandLine::tr("Where the files go."));
    line.addOption("to", CommandLine::tr("One of: %1.").arg(targets.join(", ")), "TARGET");
    line.addOrderOption();
    line.parse();

    const auto target = static_cast<ExportTarget>(line.choice("to", targets));
    const ExportResult result = exportScene(*line.loadStage(line.argument(0)), target);
    for (const QString& warning : result.warnings)
        printWarning(warning);
    writeExport(result, line.argument(1));
    return Done;
}

} // namespace terrace
