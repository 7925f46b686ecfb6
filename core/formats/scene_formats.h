#pragma once

#include "art/art_library.h"
#include "formats/file_error.h"
#include "model/progress.h"
#include "model/scene.h"

#include <QStringList>

#include <deque>
#include <functional>

namespace terrace {

namespace files {
struct Json;
struct Node;
} // namespace files

/// What a format's reader or writer works with.
struct FileJob {
    QString path;
    const ArtLibrary& art;
    std::vector<FileNote>& notes; ///< Receives warnings.
    Progress* progress = nullptr;
};

/// A file that is being opened. It is parsed once, when a format first asks; that throws FileError.
class OpenedFile {
public:
    OpenedFile(QString path, Progress* progress);
    ~OpenedFile();

    const QString& path() const { return m_path; }
    /// Null if the file is JSON.
    files::Node* xml();
    /// Null if the file is XML.
    files::Json* json();

private:
    void parse();

    QString m_path;
    Progress* m_progress;
    std::unique_ptr<files::Node> m_xml;
    std::unique_ptr<files::Json> m_json;
};

/// A kind of file that holds a scene. Its functions may run on any thread, and throw FileError.
struct SceneFormat {
    std::string id{};
    const char* label = ""; ///< Marked for translation in the context "SaveAs".
    QStringList endings{}; ///< In lower case, with no dot. The first is for new files.
    /// Tells by the content. Empty, like `read`, for a format that is only written.
    std::function<bool(OpenedFile&)> recognises{};
    std::function<Scene(OpenedFile&, const FileJob&)> read{};
    /// Empty for a format that is only read.
    std::function<std::string(const Scene&, const FileJob&)> write{};
    /// What other programs will show differently; may be empty.
    std::function<QStringList(const Scene&, const ArtLibrary&)> differences{};
};

/// In the order of the file dialogs. A row never moves.
const std::deque<SceneFormat>& sceneFormats();
/// It is asked to recognise a file before the earlier rows are. Call it while no file is being read or written.
const SceneFormat& addSceneFormat(SceneFormat format);

const SceneFormat& nativeFormat();
const SceneFormat& tmxFormat();
const SceneFormat& tiledJsonFormat();

/// The format that a file of this name is written in, by its ending in any letter case; null if there is none.
const SceneFormat* formatForName(const QString& path);

/// A kind of file that holds a tileset.
struct TilesetFormat {
    QStringList endings{};
    /// The text of the file at the tileset's `sourcePath`.
    std::function<std::string(const Tileset&)> write{};
};

/// The first is for new files, and for names with another ending.
const std::vector<TilesetFormat>& tilesetFormats();
const TilesetFormat* tilesetFormatForName(const QString& path);

/// For file dialogs, such as "*.tmj *.json".
QString patternsOf(const QStringList& endings);
/// Of all the formats that can be read.
QString scenePatterns();
QString tilesetPatterns();
/// For messages: ".terrace, .tmx, .tmj or .json".
QString writableSceneEndings();

} // namespace terrace
