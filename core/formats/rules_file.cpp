#include "formats/rules_file.h"

#include "formats/automap/rule_layers.h"
#include "formats/automap/rule_map_reader.h"
#include "formats/paths.h"
#include "formats/project_file.h"
#include "formats/safe_file.h"
#include "formats/scene_file.h"
#include "formats/syntax/document.h"
#include "formats/syntax/fault.h"
#include "model/limits.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QRegularExpression>

namespace terrace {
namespace {

class RulesReader {
    Q_DECLARE_TR_FUNCTIONS(RulesReader)

public:
    RulesReader(const QString& mapPath, const ArtLibrary& art)
        : m_mapName(QFileInfo(mapPath).fileName())
        , m_art(art)
    {
    }

    /// `applies` is what the last filter said of the map.
    void read(const QString& path, bool applies)
    {
        constexpr int mostFiles = 10'000;
        if (loaded.files.size() == mostFiles)
            throw FileError(path, {}, tr("the rules are past the limit of %1 files").arg(mostFiles));
        loaded.files << path;
        if (path.endsWith(".txt", Qt::CaseInsensitive))
            readList(path, applies);
        else if (applies)
            readMap(path);
    }

    LoadedRules loaded;

private:
    void readList(const QString& path, bool applies)
    {
        static const QRegularExpression lineEnd("\r\n|\r|\n");
        m_open << files::realPath(path);
        const files::Paths paths(path);
        for (int number = 0; const QString& whole : QString::fromUtf8(files::asUtf8(readFile(path))).split(lineEnd)) {
            const QString line = whole.trimmed();
            const QString place = files::Place{++number}.text();
            if (line.isEmpty() || line.startsWith('#') || line.startsWith("//"))
                continue;
            if (line.startsWith('[') && line.endsWith(']')) {
                applies = QRegularExpression::fromWildcard(line.mid(1).chopped(1), Qt::CaseInsensitive)
                              .match(m_mapName)
                              .hasMatch();
                continue;
            }
            const QString listed = QString::fromStdString(paths.locate(line.toStdString()));
            if (files::isOnNetwork(line.toStdString()) || !QFileInfo::exists(listed))
                throw FileError(path, place, tr("the file \"%1\" is missing").arg(line));
            if (m_open.contains(files::realPath(listed)))
                throw FileError(path, place,
                                tr("\"%1\" includes this list again, so the rules would never end").arg(line));
            read(listed, applies);
        }
        m_open.removeLast();
    }

    void readMap(const QString& path)
    {
        LoadedScene map = loadScene(path, m_art);
        std::ranges::copy_if(map.warnings, std::back_inserter(loaded.warnings), [](const FileNote& note) {
            return !files::isSpecialTileset(note.path.toStdString()) && note.kind != FileNote::Kind::MissingPicture;
        });
        QStringList causes;
        loaded.maps.push_back(files::inFile(path, [&] { return files::readRuleMap(std::move(map.scene), causes); }));
        for (const QString& cause : causes)
            loaded.warnings.push_back({path, {}, cause});
    }

    QString m_mapName;
    const ArtLibrary& m_art;
    QStringList m_open; ///< The lists that are being read.
};

} // namespace

QString findRulesFile(const QString& mapPath)
{
    if (mapPath.isEmpty())
        return {};
    if (const QString beside = QString::fromStdString(files::Paths(mapPath).locate("rules.txt"));
        QFileInfo::exists(beside))
        return beside;
    const QString project = findProject(mapPath);
    if (!project.endsWith(".tiled-project", Qt::CaseInsensitive))
        return {};
    const auto parsed = files::parseFile(project);
    const auto* root = std::get_if<files::Json>(&parsed);
    return root
        ? QString::fromStdString(files::Paths(project).locate(std::string(root->textAt("automappingRulesFile"))))
        : QString();
}

LoadedRules loadRules(const QString& path, const QString& mapPath, const ArtLibrary& art)
{
    RulesReader reader(mapPath, art);
    reader.read(QFileInfo(path).absoluteFilePath(), true);
    return std::move(reader.loaded);
}

void applyRules(Scene& scene, const LoadedRules& rules, const AutomapJob& job, const ArtLibrary& art,
                const QString& mapPath)
{
    try {
        automap(scene, rules.maps, job, art);
    } catch (const std::length_error&) {
        throw FileError(mapPath, {},
                        RulesReader::tr("its tiles spread over more than %1 cells; select a part of it to automap")
                            .arg(limits::mapCells));
    }
}

} // namespace terrace
