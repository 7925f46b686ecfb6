#include "engines/godot/scene_text.h"

#include "model/job_scope.h"

#include <QRegularExpression>

#include <algorithm>

namespace terrace {

namespace {

std::string valueLines(const GodotSceneText::Values& values)
{
    std::string lines;
    for (const auto& [key, value] : values)
        lines.append(key).append(" = ").append(value) += '\n';
    return lines;
}

} // namespace

GodotSceneText::GodotSceneText(int major, std::string top, const ByteSink* write)
    : m_major(major)
    , m_top(std::move(top))
    , m_write(write)
{
}

FileMaker GodotSceneText::scene(int major, std::string top, std::function<void(GodotSceneText&)> build)
{
    return [major, top = std::move(top), build = std::move(build)](const ByteSink& write) {
        {
            GodotSceneText head(major, top, nullptr);
            build(head);
            write("[gd_scene load_steps=" + std::to_string(head.m_fileIds.size() + head.m_resourceCount + 1)
                  + head.either(" format=2]\n\n", " format=4]\n\n") + head.m_files + head.m_resources);
        }
        GodotSceneText nodes(major, top, &write);
        build(nodes);
    };
}

QByteArray GodotSceneText::resourceFile(const std::string& type, const std::function<Values(GodotSceneText&)>& build)
{
    GodotSceneText text(4, {}, nullptr);
    const std::string own = valueLines(build(text));
    return QByteArray::fromStdString("[gd_resource type=\"" + type + "\" format=3]\n\n" + text.m_files
                                     + text.m_resources + "\n[resource]\n" + own);
}

std::string GodotSceneText::allowedName(const std::string& wanted)
{
    const auto isPlain = [](char c) {
        return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') || c == '_' || c == '-'
            || c == ' ';
    };
    constexpr std::size_t longest = 60;
    if (!wanted.empty() && wanted.size() <= longest && std::ranges::all_of(wanted, isPlain) && wanted.front() != ' '
        && wanted.back() != ' ' && wanted.find("  ") == std::string::npos)
        return wanted;
    static const QRegularExpression forbidden(R"([^\p{L}\p{N} _-]+)");
    const QString name = QString::fromStdString(wanted).replace(forbidden, " ").simplified().left(longest).trimmed();
    return name.isEmpty() ? "Node" : name.toStdString();
}

std::string GodotSceneText::reference(const char* kind, int id) const
{
    return kind + (isGodot4() ? "(\"" + std::to_string(id) + "\")" : "( " + std::to_string(id) + " )");
}

std::string GodotSceneText::file(const std::string& type, const std::string& path)
{
    const auto [entry, isNew] = m_fileIds.try_emplace(path, static_cast<int>(m_fileIds.size()) + 1);
    const std::string quote = either("", "\"");
    if (isNew)
        m_files += "[ext_resource type=\"" + type
            + "\" path=" + quoted(path.starts_with("res://") ? path : m_top + path) + " id=" + quote
            + std::to_string(entry->second) + quote + "]\n";
    return reference("ExtResource", entry->second);
}

std::string GodotSceneText::resource(const std::string& type, const Values& values)
{
    const std::string quote = either("", "\"");
    ++m_resourceCount;
    if (!m_write)
        m_resources += "\n[sub_resource type=\"" + type + "\" id=" + quote + std::to_string(m_resourceCount) + quote
            + "]\n" + valueLines(values);
    return reference("SubResource", m_resourceCount);
}

std::string GodotSceneText::sharedResource(const std::string& type, const Values& values)
{
    const auto [entry, isNew] = m_shared.try_emplace({type, values});
    if (isNew)
        entry->second = resource(type, values);
    return entry->second;
}

std::string GodotSceneText::node(const Node& node)
{
    stopIfCancelled();
    if (!m_write)
        return ".";
    const std::string prefix = node.parent == "." ? "" : node.parent + '/';
    const std::string allowed = node.uniqueId != 0 ? node.name : allowedName(node.name);
    std::string unique = allowed;
    while (!m_uses.try_emplace(prefix + unique, 1).second)
        unique = allowed + ' ' + std::to_string(++m_uses[prefix + allowed]);

    std::string text = "\n[node name=\"" + unique + '"';
    text += node.type.empty() ? "" : " type=\"" + node.type + '"';
    text += node.parent.empty() ? "" : " parent=\"" + node.parent + '"';
    text += node.uniqueId == 0 || !isGodot4() ? "" : " unique_id=" + std::to_string(node.uniqueId);
    text += node.group.empty() ? "" : " groups=[" + quoted(node.group) + ']';
    text += (node.instance.empty() ? "" : " instance=" + node.instance) + "]\n" + valueLines(node.values);
    // JSON is also Godot's own spelling of dictionaries, arrays and strings.
    if (!isGodot4() && !node.metadata.items.empty())
        text += "__meta__ = " + files::writeJson(node.metadata) + '\n';
    for (const Json& entry : isGodot4() ? std::span(node.metadata.items) : std::span<const Json>())
        text += "metadata/" + entry.key + " = " + files::writeJson(entry) + '\n';
    (*m_write)(text);
    return node.parent.empty() ? "." : prefix + unique;
}

void GodotSceneText::stream(const FileMaker& make)
{
    if (m_write)
        make(*m_write);
}

std::string GodotSceneText::number(double value)
{
    return files::numberText(std::round(value * 1e4) / 1e4 + 0.0);
}

std::string GodotSceneText::vector(Vec2 value, const char* type)
{
    return type + ('(' + number(value.x)) + ", " + number(value.y) + ')';
}

std::string GodotSceneText::rect(const Rect& value)
{
    return "Rect2(" + number(value.left) + ", " + number(value.top) + ", " + number(value.width()) + ", "
        + number(value.height()) + ')';
}

std::string GodotSceneText::points(std::span<const Vec2> values, Vec2 origin) const
{
    std::string list;
    for (const Vec2 point : values)
        list += (list.empty() ? "" : ", ") + number(point.x - origin.x) + ", " + number(point.y - origin.y);
    return either("PoolVector2Array(", "PackedVector2Array(") + list + ')';
}

} // namespace terrace
