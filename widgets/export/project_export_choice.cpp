#include "export/project_export_choice.h"

#include "formats/paths.h"
#include "model/fields.h"

#include <QSettings>

namespace terrace {
namespace {

QString exportKeyOf(const QString& project)
{
    return "projectExports/" + files::realPath(project).toUtf8().toPercentEncoding();
}

} // namespace

ProjectExportChoice lastExportOf(const QString& project)
{
    const QVariantMap stored = QSettings().value(exportKeyOf(project)).toMap();
    ProjectExportChoice choice{stored["folder"].toString(), {.target = stored["target"].toString().toStdString()}};
    for (const Field<ExportSettings>& field : exportFields()) {
        if (stored["options"].toStringList().contains(field.key))
            field.set(choice.settings, true);
    }
    return choice;
}

void rememberExportOf(const QString& project, const ProjectExportChoice& choice)
{
    QStringList options;
    for (const Field<ExportSettings>& field : exportFields()) {
        if (field.get(choice.settings) == FieldValue(true))
            options << field.key;
    }
    QSettings().setValue(exportKeyOf(project),
                         QVariantMap{{"folder", choice.folder},
                                     {"target", QString::fromStdString(choice.settings.target)},
                                     {"options", options}});
}

} // namespace terrace
