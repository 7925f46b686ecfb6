#include "engines/godot/node_names.h"

#include "engines/godot/scene_text.h"
#include "formats/safe_file.h"

#include <QRegularExpression>

namespace terrace {
namespace {

constexpr const char* nameListName = ".terrace-names";

std::string holderOf(const Prop& prop)
{
    return prop.tile ? "Props/" : "Shapes/";
}

} // namespace

GodotNames::GodotNames(const Scene& scene, const ExportSink& sink, QString folder)
    : m_scene(scene)
    , m_folder(std::move(folder))
{
    if (const QString list = sink.earlier(m_folder + nameListName); !list.isEmpty())
        readList(list);
    else if (const QString earlier = sink.earlier(m_folder + "scene.tscn"); !earlier.isEmpty())
        readScene(earlier);

    for (const auto& [path, owner] : m_owners) {
        if (const Prop* prop = scene.prop(owner.propId);
            prop && path.starts_with(holderOf(*prop)) && owner.plainName == plainNameOf(*prop))
            m_names[prop->id] = path.substr(holderOf(*prop).size());
    }
    std::unordered_map<std::string, int> wishes;
    for (const bool gives : {false, true}) {
        for (const Layer& layer : scene.layers) {
            layer.props.forEach([&](const Prop& prop) {
                std::string name = plainNameOf(prop);
                const std::string holder = holderOf(prop);
                if (!gives)
                    ++wishes[holder + name];
                if (!gives || m_names.contains(prop.id))
                    return;
                const Owner owner{prop.id, name};
                for (bool isShared = wishes[holder + name] > 1; isShared || m_owners.contains(holder + name);
                     isShared = false)
                    name += " id" + std::to_string(prop.id);
                // A name that is made of the id needs no remembering.
                if (owner.plainName != "Prop " + std::to_string(prop.id))
                    m_owners[holder + name] = owner;
                m_names[prop.id] = name;
            });
        }
    }
}

std::string GodotNames::plainNameOf(const Prop& prop) const
{
    for (const std::string& name : {prop.name, prop.className, m_scene.tile(prop.tile).className}) {
        if (!name.empty())
            return GodotSceneText::allowedName(name);
    }
    return "Prop " + std::to_string(prop.id);
}

std::string GodotNames::of(const Thing& thing) const
{
    if (thing.propId != 0)
        return of(thing.propId);
    return m_scene.layer(thing.layerId)->name + ' ' + std::to_string(thing.cell.x) + '_' + std::to_string(thing.cell.y);
}

void GodotNames::readList(const QString& path)
{
    static const QRegularExpression entry(R"(^(\d+)\t([\p{L}\p{N} _-]+)\t((?:Props|Shapes)/[\p{L}\p{N} _-]+)\r?$)",
                                          QRegularExpression::MultilineOption);
    for (const QRegularExpressionMatch& match : entry.globalMatch(QString::fromUtf8(readFile(path))))
        m_owners[match.captured(3).toStdString()] = {match.captured(1).toInt(), match.captured(2).toStdString()};
}

/// For an export that has no list.
void GodotNames::readScene(const QString& path)
{
    static const QRegularExpression node(
        R"re(^\[node name="([\p{L}\p{N} _-]+)" type="\w+" parent="(Props|Shapes)"\]\r?\n(?:position.*\n)?(?:metadata/id = |__meta__ = \{"id": )(\d+))re",
        QRegularExpression::MultilineOption);
    for (const QRegularExpressionMatch& match : node.globalMatch(QString::fromUtf8(readFile(path)))) {
        const Prop* prop = m_scene.prop(match.captured(3).toInt());
        m_owners[(match.captured(2) + '/' + match.captured(1)).toStdString()] = {match.captured(3).toInt(),
                                                                                 prop ? plainNameOf(*prop) : "Node"};
    }
}

void GodotNames::write(ExportSink& sink) const
{
    sink.stream(m_folder + nameListName, [&](const ByteSink& write) {
        for (const auto& [path, owner] : m_owners)
            write(std::to_string(owner.propId) + '\t' + owner.plainName + '\t' + path + '\n');
    });
}

} // namespace terrace
