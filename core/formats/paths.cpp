#include "formats/paths.h"

#include "formats/syntax/node.h"

#include <QFileInfo>

namespace terrace::files {
namespace {

/// Addresses, built-in files and paths on a Windows drive: a colon comes before any slash.
bool hasRoot(std::string_view path)
{
    const std::size_t mark = path.find_first_of(":/\\");
    return mark != std::string_view::npos && path[mark] == ':';
}

/// The file that differs from `path` only in letter case; empty if there is none.
QString inAnyCase(const QString& path)
{
    const QFileInfo info(path);
    if (info.exists())
        return path;
    const QString folder = info.path().size() < path.size() ? inAnyCase(info.path()) : QString();
    if (folder.isEmpty())
        return {};
    for (const QString& name : QDir(folder).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot)) {
        if (name.compare(info.fileName(), Qt::CaseInsensitive) == 0)
            return QDir(folder).filePath(name);
    }
    return {};
}

void editMarkupPaths(Markup& markup, const std::function<std::string(const std::string&)>& change)
{
    const std::string* type = attributeOf(markup, "type");
    const bool isFileProperty = (markup.tag == "property" || markup.tag == "item") && type && *type == "file";
    for (Attribute& attribute : markup.attributes) {
        if ((isFileProperty && attribute.name == "value") || (markup.tag == "export" && attribute.name == "target"))
            attribute.value = change(attribute.value);
    }
    for (Markup& child : markup.children)
        editMarkupPaths(child, change);
}

} // namespace

Paths::Paths(const QString& file)
    : m_folder(QFileInfo(file).absolutePath())
{
}

std::string Paths::absolute(const std::string& stored) const
{
    if (stored.empty() || hasRoot(stored))
        return stored;
    return QDir::cleanPath(m_folder.absoluteFilePath(QString::fromStdString(stored))).toStdString();
}

std::string Paths::locate(const std::string& stored) const
{
    const auto [known, isNew] = m_located.try_emplace(stored);
    if (isNew && !stored.empty()) {
        std::string path = stored;
        std::ranges::replace(path, '\\', '/');
        path = absolute(path);
        constexpr std::size_t longestPath = 4096;
        const QString found = path.size() < longestPath ? inAnyCase(QString::fromStdString(path)) : QString();
        known->second = found.isEmpty() ? path : found.toStdString();
    }
    return known->second;
}

std::string Paths::relative(const std::string& path) const
{
    const QString whole = QString::fromStdString(path);
    if (isBuiltIn(path) || !QDir::isAbsolutePath(whole))
        return path;
    const std::string shorter = m_folder.relativeFilePath(whole).toStdString();
    // A name with a colon in it must not pass for an address.
    return hasRoot(shorter) && !hasRoot(path) ? "./" + shorter : shorter;
}

void Paths::makeAbsolute(Markup& markup) const
{
    editMarkupPaths(markup, [this](const std::string& path) { return absolute(path); });
}

void Paths::makeRelative(Markup& markup) const
{
    editMarkupPaths(markup, [this](const std::string& path) { return relative(path); });
}

bool isBuiltIn(std::string_view path)
{
    return path.starts_with(":/");
}

} // namespace terrace::files
