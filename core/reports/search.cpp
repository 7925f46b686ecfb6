#include "reports/search.h"

#include "model/values.h"

namespace terrace {

namespace {

std::string searchedText(const Properties& properties)
{
    std::string text;
    for (const Property& property : properties)
        text += '\n' + property.name + '=' + property.value + searchedText(property.members);
    return text;
}

std::string searchedText(const Tile& tile)
{
    return '\n' + tile.className + '\n' + tile.image.path.substr(tile.image.path.rfind('/') + 1)
        + searchedText(tile.properties);
}

} // namespace

Search::Search(const QString& text)
    : m_words(text.normalized(QString::NormalizationForm_C).simplified().split(' ', Qt::SkipEmptyParts))
{
}

bool Search::matches(const std::string& text) const
{
    const QString searched = QString::fromStdString(text + '\n').normalized(QString::NormalizationForm_C);
    return std::ranges::all_of(m_words, [&](const QString& word) {
        return searched.contains(word.startsWith('#') ? word + '\n' : word, Qt::CaseInsensitive);
    });
}

std::vector<int> Search::props(const Scene& scene) const
{
    std::vector<int> ids;
    for (const Layer& layer : scene.layers) {
        layer.props.forEach([&](const Prop& prop) {
            if (matches('#' + std::to_string(prop.id) + '\n' + prop.name + '\n' + prop.className + '\n' + prop.text
                        + searchedText(prop.properties) + searchedText(scene.tile(prop.tile))
                        + (scene.types->isEmpty() ? std::string() : searchedText(toProperties(valuesOf(scene, prop))))))
                ids.push_back(prop.id);
        });
    }
    return ids;
}

std::vector<int> Search::tiles(const Tileset& tileset) const
{
    std::vector<int> ids = tileset.tileIds();
    std::erase_if(ids, [&](int id) {
        std::string text = '#' + std::to_string(id) + searchedText(tileset.tile(id));
        for (const TerrainSet& set : tileset.terrainSets) {
            for (const std::size_t mark : set.marks.contains(id) ? set.marks.at(id) : TerrainMarks{})
                text += mark > 0 && mark <= set.terrains.size() ? '\n' + set.terrains[mark - 1].name : std::string();
        }
        return !matches(text);
    });
    return ids;
}

} // namespace terrace
