#include "engines/godot/scene_text.h"

#include "model/job_scope.h"

#include <QRegularExpression>

namespace terrace {

namespace {

std::string valueLines(const GodotSceneText::Values& values)
{
    std::string lines;
    for (const auto& [key, value] : values)
        lines.append(key).append(" = ").append(value) += '\n';
    return lines;
}

std::string allowedNodeName(const std::string& wanted)
{
    static const QRegularExpression forbidden(R"([^\p{L}\p{N} _-]+)");
    const QString name = QString::fromStdString(wanted).replace(forbidden, " ").simplified().left(60);
    return name.isEmpty() ? "Node" : name.toStdString();
}

} // namespace

GodotSceneText::GodotSceneText(int major)
    : m_major(major)
{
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
        m_files += "[ext_resource type=\"" + type + "\" path=\"" + path + "\" id=" + quote
            + std::to_string(entry->second) + quote + "]\n";
    return reference("ExtResource", entry->second);
}

std::string GodotSceneText::resource(const std::string& type, const Values& values)
{
    const std::string quote = either("", "\"");
    m_resources += "\n[sub_resource type=\"" + type + "\" id=" + quote + std::to_string(++m_resourceCount) + quote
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

std::string GodotSceneText::node(const std::string& parent, const std::string& name, const std::string& type,
                                 const Values& values, const Json& metadata)
{
    stopIfCancelled();
    const std::string prefix = parent == "." ? "" : parent + '/';
    const std::string allowed = allowedNodeName(name);
    std::string unique = allowed;
    while (!m_uses.try_emplace(prefix + unique, 1).second)
        unique = allowed + ' ' + std::to_string(++m_uses[prefix + allowed]);

    m_nodes += "\n[node name=\"" + unique + "\" type=\"" + type
        + (parent.empty() ? "\"]\n" : "\" parent=\"" + parent + "\"]\n") + valueLines(values);
    // JSON is also Godot's own spelling of dictionaries, arrays and strings.
    if (!isGodot4() && !metadata.items.empty())
        m_nodes += "__meta__ = " + files::writeJson(metadata) + '\n';
    for (const Json& entry : isGodot4() ? std::span(metadata.items) : std::span<const Json>())
        m_nodes += "metadata/" + entry.key + " = " + files::writeJson(entry) + '\n';
    return parent.empty() ? "." : prefix + unique;
}

std::string GodotSceneText::text() const
{
    return "[gd_scene load_steps=" + std::to_string(m_fileIds.size() + m_resourceCount + 1)
        + either(" format=2]\n\n", " format=4]\n\n") + m_files + m_resources + m_nodes;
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

std::string GodotSceneText::points(std::span<const Vec2> values) const
{
    std::string list;
    for (const Vec2 point : values)
        list += (list.empty() ? "" : ", ") + number(point.x) + ", " + number(point.y);
    return either("PoolVector2Array(", "PackedVector2Array(") + list + ')';
}

} // namespace terrace
