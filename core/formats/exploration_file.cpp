#include "formats/exploration_file.h"

#include "formats/overwriting.h"
#include "formats/safe_file.h"
#include "formats/syntax/document.h"
#include "model/limits.h"

#include <QCoreApplication>

namespace terrace {

namespace {

constexpr std::string_view explorationFormat = "terrace-exploration";

ChunkMasks readMasks(const files::Json* root)
{
    using files::Json;
    if (!root || root->textAt("format") != explorationFormat || !root->find("chunks"))
        files::fail({}, QCoreApplication::translate("Files", "this is not a file of explored cells"));
    if (root->textAt("version") != "1")
        files::fail({},
                    QCoreApplication::translate("Files", "it is of version %1, which this Terrace can't read")
                        .arg(files::excerpt(root->textAt("version"))));
    root->find("chunks")->expect(Json::Kind::Object);
    ChunkMasks masks;
    for (const Json& chunk : root->find("chunks")->items) {
        constexpr int furthest = 4 * limits::cellCoordinate / chunkSide - 1;
        const std::vector<std::string_view> words = files::split(chunk.key, '_');
        const std::optional<std::string> bytes = files::fromBase64(chunk.text);
        if (words.size() != 3 || words[0] != "Chunk" || !bytes || bytes->size() != ChunkMask().size())
            files::failValue(chunk.place, chunk.key, chunk.text);
        const auto number = [&](std::string_view word) {
            return files::readWhole(chunk.place, chunk.key, word, {-furthest, furthest});
        };
        if (bytes->find_first_not_of('\0') != std::string::npos)
            std::ranges::copy(*bytes, masks[{number(words[1]), number(words[2])}].begin());
    }
    return masks;
}

} // namespace

QString chunkName(Cell chunk)
{
    return QString("Chunk_%1_%2").arg(chunk.x).arg(chunk.y);
}

files::Json masksJson(const ChunkMasks& masks)
{
    files::Json chunks = files::Json::object();
    for (const auto& [key, mask] : masks)
        chunks.add(chunkName(key).toStdString(),
                   files::Json::ofText(files::toBase64(std::string(mask.begin(), mask.end()))));
    return chunks;
}

void saveExploration(const ChunkMasks& masks, const QString& path)
{
    files::Json root = files::Json::object();
    root.add("format", files::Json::ofText(std::string(explorationFormat)));
    root.add("version", files::Json::ofNumber(1));
    root.add("chunks", masksJson(masks));
    checkSameContent(path, FileContent::Other);
    writeFile(path, files::writeJson(root) + '\n');
}

ChunkMasks loadExploration(const QString& path)
{
    return files::inFile(path, [&] {
        const auto parsed = files::parseFile(path);
        return readMasks(std::get_if<files::Json>(&parsed));
    });
}

} // namespace terrace
