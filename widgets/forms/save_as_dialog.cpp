#include "forms/save_as_dialog.h"

#include "formats/scene_file.h"
#include "forms/messages.h"

#include <QCoreApplication>
#include <QFileDialog>

namespace terrace {

QString askForScenePath(QWidget* parent, const QString& suggestion)
{
    // Both in the order of SceneFormat.
    const QStringList suffixes{".terrace", ".tmx", ".tmj"};
    const QStringList filters{QCoreApplication::translate("SaveAs", "Terrace scene") + " (*.terrace)",
                              QCoreApplication::translate("SaveAs", "Tiled map") + " (*.tmx)",
                              QCoreApplication::translate("SaveAs", "Tiled JSON map") + " (*.tmj *.json)"};
    const std::optional<SceneFormat> format = formatForName(suggestion);
    QString filter = filters[static_cast<int>(format.value_or(SceneFormat::Terrace))];
    QString path =
        QFileDialog::getSaveFileName(parent, QCoreApplication::translate("SaveAs", "Save As"),
                                     format ? suggestion : suggestion + suffixes.front(), filters.join(";;"), &filter);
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
