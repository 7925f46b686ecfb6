#include "forms/save_as_dialog.h"

#include "formats/scene_file.h"
#include "forms/messages.h"

#include <QCoreApplication>
#include <QFileDialog>

namespace terrace {

QString askForScenePath(QWidget* parent, const QString& suggestion)
{
    QStringList filters;
    QStringList suffixes;
    const SceneFormat* suggested = formatForName(suggestion);
    QString filter;
    for (const SceneFormat& format : sceneFormats()) {
        if (!format.write)
            continue;
        filters << QCoreApplication::translate("SaveAs", format.label) + " (" + patternsOf(format.endings) + ')';
        suffixes << '.' + format.endings.front();
        if (&format == suggested || filter.isEmpty())
            filter = filters.back();
    }
    QString path = QFileDialog::getSaveFileName(parent, QCoreApplication::translate("SaveAs", "Save As"),
                                                suggested ? suggestion : suggestion + suffixes.front(),
                                                filters.join(";;"), &filter);
    if (path.isEmpty() || formatForName(path))
        return path;
    path += suffixes.value(filters.indexOf(filter), suffixes.front());
    return mayReplace(parent, path) ? path : QString();
}

bool mayReplace(QWidget* parent, const QString& path)
{
    return !QFileInfo::exists(path)
        || confirm(parent, QCoreApplication::translate("SaveAs", "Replace %1?").arg(QFileInfo(path).fileName()),
                   QCoreApplication::translate("SaveAs", "%1 already exists.").arg(QDir::toNativeSeparators(path)),
                   QCoreApplication::translate("SaveAs", "&Replace"));
}

} // namespace terrace
