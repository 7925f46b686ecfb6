#pragma once

#include "forms/action_row.h"
#include "projects/project_export.h"

#include <QObject>

namespace terrace {

class Document;
class SceneTabs;

/// Exports the current scene, as its own settings say.
class SceneExporter : public QObject {
    Q_OBJECT

public:
    SceneExporter(SceneTabs& tabs, QObject* parent);

    ActionRows actions();
    /// Exports it if it asks for that.
    void followSave(Document& document);

signals:
    void reported(const QString& message);

private:
    void askAndExport(Document& document);
    void exportAgain(Document& document);
    void write(Document& document);
    void exportAllMaps(Document& document);
    /// Asks before it replaces anybody's work. The warnings go to `document`.
    void deliver(Document& document, const QString& what, const QString& path,
                 const std::function<ProjectExport(Progress&)>& make);
    void exportPicture(const Document& document);

    SceneTabs& m_tabs;
};

} // namespace terrace
