#include "forms/recent_files.h"

#include <QDir>
#include <QSettings>

namespace terrace {
namespace {

constexpr const char* recentKey = "files/recent";
constexpr int maxRecentFiles = 10;

} // namespace

QStringList RecentFiles::paths()
{
    return QSettings().value(recentKey).toStringList();
}

QString RecentFiles::folder()
{
    const QStringList recent = paths();
    return recent.isEmpty() ? QDir::homePath() : QFileInfo(recent.front()).path();
}

void RecentFiles::add(const QString& path)
{
    QStringList recent = QStringList(path) + paths();
    recent.removeDuplicates();
    store(recent.mid(0, maxRecentFiles));
}

void RecentFiles::remove(const QString& path)
{
    QStringList recent = paths();
    if (recent.removeAll(path) > 0)
        store(recent);
}

void RecentFiles::store(const QStringList& newPaths)
{
    QSettings().setValue(recentKey, newPaths);
    emit changed();
}

} // namespace terrace
