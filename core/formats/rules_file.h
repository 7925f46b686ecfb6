#pragma once

#include "art/art_library.h"
#include "formats/file_error.h"
#include "land/automap/automap.h"

#include <QStringList>

namespace terrace {

/// The rules that Tiled would use for a map: the rules.txt beside it, or else those that its Tiled project names.
/// Empty if there are none.
QString findRulesFile(const QString& mapPath);

struct LoadedRules {
    std::vector<RuleMap> maps{};
    QStringList files{}; ///< All that were read, to watch for changes.
    std::vector<FileNote> warnings{};
};

/// Reads a list of rule maps, or one rule map, as far as it holds for the map at `mapPath`. Throws FileError, also for
/// a file that is missing and for lists that include each other.
LoadedRules loadRules(const QString& path, const QString& mapPath, const ArtLibrary& art);

/// `automap`, with its refusal as a FileError about `mapPath`.
void applyRules(Scene& scene, const LoadedRules& rules, const AutomapJob& job, const ArtLibrary& art,
                const QString& mapPath);

} // namespace terrace
